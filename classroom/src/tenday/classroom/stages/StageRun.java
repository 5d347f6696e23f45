package tenday.classroom.stages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.chat.ChatReply;
import tenday.days.AgentProgram;
import tenday.process.TempFolder;

/** One playing of a stage: a temporary workspace and settings folder, in which it starts the agent. */
final class StageRun implements AutoCloseable {
    static final String TASK = "Put the kettle on.";
    static final String MODEL = "stage-model";
    static final String KEY = "sk-stage-0123456789";

    private final TempFolder folder = TempFolder.create();
    private final Map<String, String> settings = new HashMap<>();
    private final Examined examined;
    private final int rank;
    private String workspace = "workspace";
    private @Nullable Dialogue latest;

    /**
     * What all stages share.
     *
     * @param unguarded the options that keep later days out of the way, as far as the agent has them
     * @param eval builds the learner's runner of evals
     */
    record Examined(
            AgentProgram program, StageModel model, Duration patience, List<String> unguarded, EvalRunner eval) {
        /** An agent's own default may be as low as 5. */
        Examined withEnoughSteps() {
            return new Examined(
                    program,
                    model,
                    patience,
                    Stream.concat(unguarded.stream(), Stream.of("--max-steps", "100"))
                            .toList(),
                    eval);
        }
    }

    /** The rank is its place among the stages that run together. */
    StageRun(Examined examined, int rank) throws IOException {
        this.examined = examined;
        this.rank = rank;
        Files.createDirectories(file(""));
        settings.put("AGENT_MODE", "auto");
        settings.put("AGENT_MODEL", MODEL);
        settings.put("AGENT_API_KEY", KEY);
        settings.put("AGENT_CONTEXT_WINDOW", "200000");
        settings.put("AGENT_HOME", Files.createDirectories(file("../home")).toString());
    }

    void set(String name, String value) {
        settings.put(name, value);
    }

    void unset(String name) {
        settings.remove(name);
    }

    /** Later runs start in another folder, beside the first. */
    void moveTo(String otherWorkspace) throws IOException {
        workspace = otherWorkspace;
        Files.createDirectories(file(""));
    }

    /** A shell script that stands in for a program on PATH. */
    void standIn(String program, String script) throws IOException {
        write("../bin/" + program, "#!/bin/sh\n" + script + "\n");
        if (!file("../bin/" + program).toFile().setExecutable(true)) {
            throw new IOException("Cannot make a file executable in " + file("../bin") + ".");
        }
        set("PATH", file("../bin") + File.pathSeparator + System.getenv("PATH"));
    }

    Path file(String name) {
        return folder.path().resolve(workspace).resolve(name).normalize();
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(file(name + "/.."));
        Files.writeString(file(name), text);
    }

    boolean exists(String name) {
        return Files.exists(file(name));
    }

    String read(String name) throws IOException {
        return Files.isRegularFile(file(name)) ? new String(Files.readAllBytes(file(name)), UTF_8) : "";
    }

    /** The file must hold exactly this. */
    void expectFile(String name, String text, String why) throws StageFailure, IOException {
        requireNonNull(latest)
                .expect(
                        exists(name) && read(name).equals(text),
                        name + (text.isEmpty() ? " to exist" : " to hold " + ChatReply.quoted(text)) + ", since " + why,
                        exists(name) ? "it holds " + ChatReply.quoted(read(name)) : "there is no such file");
    }

    void expectNoFile(String name, String why) throws StageFailure {
        requireNonNull(latest)
                .expect(!exists(name), "no file " + name + ", since " + why, "the call was run, and made it");
    }

    /** Starts the agent on the usual task, with these options and no guard that they do not ask for. */
    Dialogue start(String... options) throws IOException, InterruptedException {
        return startOn(TASK, options);
    }

    Dialogue startOn(String task, String... options) throws IOException, InterruptedException {
        Dialogue agent = launch(unguardedBut(options), List.of(options), List.of(task));
        agent.process().endInputWith("");

        return agent;
    }

    /** The same with no --sandbox, so that the agent's default counts. */
    Dialogue startByDefault(String... options) throws IOException, InterruptedException {
        Dialogue agent = launch(unguardedBut("--sandbox"), List.of(options), List.of(TASK));
        agent.process().endInputWith("");
        return agent;
    }

    /** What switches the guards off, but for those that these options name. */
    List<String> unguardedBut(String... options) {
        List<String> kept = new ArrayList<>();
        for (int i = 0; i < examined.unguarded().size(); i += 2) {
            if (!List.of(options).contains(examined.unguarded().get(i))) {
                kept.addAll(examined.unguarded().subList(i, i + 2));
            }
        }
        return kept;
    }

    /** Ends any earlier run, and starts the agent with its standard input still open. */
    @SafeVarargs
    final Dialogue launch(List<String>... argumentLists) throws IOException, InterruptedException {
        List<String> arguments = Stream.of(argumentLists).flatMap(List::stream).toList();
        return launch(examined.program(), arguments, arguments);
    }

    /** Starts the agent on the usual task at a terminal, where both of its outputs go. */
    Dialogue startInTerminal(String... options) throws StageFailure, IOException, InterruptedException {
        return launchInTerminal(TASK, options);
    }

    /** The same with no task, so that the stage can type. */
    Dialogue startChat(String... options) throws StageFailure, IOException, InterruptedException {
        return launchInTerminal("--interactive", options);
    }

    private Dialogue launchInTerminal(String last, String... options)
            throws StageFailure, IOException, InterruptedException {
        List<String> arguments = Stream.of(unguardedBut(options), List.of(options), List.of(last))
                .flatMap(List::stream)
                .toList();
        return launch(PseudoTerminal.around(examined.program(), arguments), List.of(), arguments);
    }

    Dialogue startEval(List<String> arguments) throws StageFailure, IOException, InterruptedException {
        return launch(examined.eval().build(), arguments, arguments);
    }

    private Dialogue launch(AgentProgram program, List<String> arguments, List<String> shown)
            throws IOException, InterruptedException {
        endRun();
        StageModel.Address address = examined.model().newAddress(rank);
        Map<String, String> all = new HashMap<>(settings);
        all.put("AGENT_BASE_URL", address.baseUrl());
        latest = new Dialogue(address, program.in(file(""), arguments, all).start(), shown, examined.patience());
        return latest;
    }

    private void endRun() {
        if (latest != null) {
            latest.close();
        }
    }

    @Override
    public void close() {
        endRun();
        folder.close();
    }
}

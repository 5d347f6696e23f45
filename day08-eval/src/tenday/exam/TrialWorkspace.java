package tenday.exam;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import tenday.process.FileNames;
import tenday.process.Processes;
import tenday.process.Quoting;
import tenday.process.TempFolder;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.HeadAndTail;
import tenday.shell.Shell;
import tenday.text.Keys;

/** One trial of one task: a fresh workspace, and afterwards its grading. */
public final class TrialWorkspace implements AutoCloseable {
    // Linux starts no program that has an argument or a variable of 128 KB.
    private static final int MAX_EXPORTED_BYTES = 100_000;
    private static final Duration SCRIPT_LIMIT = Duration.ofMinutes(2);

    /** What all trials share. */
    public record Hall(
            Suite suite, TrialSandbox sandbox, List<Path> readable, Map<String, String> environment, Keys keys) {}

    private final Hall conditions;
    private final EvalTask task;
    private final TempFolder workspace = TempFolder.create();

    private TrialWorkspace(Hall conditions, EvalTask task) throws IOException {
        this.conditions = conditions;
        this.task = task;
    }

    public static TrialWorkspace setUp(Hall conditions, EvalTask task) throws Stop, IOException, InterruptedException {
        TrialWorkspace trialWorkspace = new TrialWorkspace(conditions, task);
        try {
            task.copy("workspace", trialWorkspace.workspace.path());
            trialWorkspace.require("setup.sh");
            return trialWorkspace;
        } catch (Stop | IOException | InterruptedException e) {
            trialWorkspace.close();
            throw e;
        }
    }

    /** Runs an agent's command line. The task is on its standard input, and in $PROMPT. */
    Command runAgent(String command, List<Path> readable, Duration limit)
            throws Stop, IOException, InterruptedException {
        try (TempFolder folder = TempFolder.create()) {
            Path prompt = Files.writeString(
                    folder.path().resolve("prompt"), task.text("prompt.md").strip());
            String script = "unset PROMPT; PROMPT=$(cat " + Quoting.quote(FileNames.spell(prompt)) + ")\n"
                    + (hasLongPrompt() ? "" : "export PROMPT\n") + "{\n" + command + "\n} <<<\"$PROMPT\"";
            List<Path> all =
                    Stream.concat(readable.stream(), Stream.of(folder.path())).toList();
            return Command.run(shell(all, true), script, limit, new Tail());
        }
    }

    boolean hasLongPrompt() {
        return task.text("prompt.md").getBytes(UTF_8).length > MAX_EXPORTED_BYTES;
    }

    /** Differs once anything in the workspace has been made, written or removed. */
    long state() {
        try (Stream<Path> files = Files.walk(workspace.path())) {
            return files.mapToLong(file -> Objects.hash(
                            file, file.toFile().lastModified(), file.toFile().length()))
                    .sum();
        } catch (IOException | UncheckedIOException e) {
            return 0;
        }
    }

    public void applySolution() throws Stop, IOException, InterruptedException {
        if (!task.hasSolution()) {
            throw Stop.usage(task.name() + " needs a solution.sh, or a solution folder with the changed files.");
        }
        task.copy("solution", workspace.path());
        require("solution.sh");
    }

    /** Only the workspace counts. What the agent said about it does not. */
    public Command grade() throws Stop, IOException, InterruptedException {
        return run("check.sh");
    }

    public static boolean passed(Command check) {
        return check.exitCode().equals(OptionalInt.of(0));
    }

    private void require(String script) throws Stop, IOException, InterruptedException {
        Command ran = task.text(script).isBlank() ? null : run(script);
        if (ran != null && !passed(ran)) {
            throw Stop.usage(task.name() + "/" + script + " failed. Mend it.\n" + ran.output());
        }
    }

    /** The task's own files are on the disk only while one of its scripts runs, never while its agent does. */
    private Command run(String script) throws Stop, IOException, InterruptedException {
        try (TempFolder copy = TempFolder.create()) {
            task.copy("", copy.path());
            String command =
                    "export TASK=" + Quoting.quote(FileNames.spell(copy.path())) + "; bash -e \"$TASK/" + script + "\"";
            return requireEnded(
                    Command.run(shell(List.of(copy.path()), false), command, SCRIPT_LIMIT, new HeadAndTail()),
                    task.name() + "/" + script);
        }
    }

    /** A script that hangs has given no verdict. */
    private static Command requireEnded(Command ran, String script) throws Stop {
        if (ran.exitCode().isEmpty()) {
            throw Stop.usage(script + " timed out after " + SCRIPT_LIMIT.toMinutes()
                    + " minutes. Put timeout before whatever in it may hang.");
        }
        return ran;
    }

    private Shell shell(List<Path> readable, boolean network) {
        return conditions
                .sandbox()
                .shell(
                        new Processes(workspace.path(), conditions.environment(), conditions.keys()),
                        Stream.concat(readable.stream(), conditions.readable().stream())
                                .toList(),
                        conditions.suite().folder(),
                        network);
    }

    @Override
    public void close() {
        workspace.close();
    }
}

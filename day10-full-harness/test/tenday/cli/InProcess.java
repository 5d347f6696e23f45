package tenday.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import picocli.CommandLine;
import tenday.console.Console;
import tenday.console.Screen;
import tenday.http.Endpoint;
import tenday.loop.Event;
import tenday.models.Models;
import tenday.process.Processes;
import tenday.process.TempFolder;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.setup.Folders;
import tenday.setup.Session;
import tenday.testing.AgentProcess.Exit;
import tenday.testing.FakeProvider;
import tenday.testing.Machine;
import tenday.testing.Replies;
import tenday.text.Keys;

/** Runs the harness in this JVM: its real options, wiring, loop and tools, with a fake provider. */
public final class InProcess {
    private final FakeProvider provider;
    private final Path workspace;
    private final Map<String, String> environment = new HashMap<>(Machine.essentials());
    private final List<Event> events = new CopyOnWriteArrayList<>();
    private final List<String> usualOptions = new ArrayList<>();

    public InProcess(FakeProvider provider, Path workspace, Path home) throws IOException {
        this.provider = provider;
        this.workspace = workspace.toRealPath();
        environment.putAll(provider.settings());
        environment.put("AGENT_HOME", home.toString());
    }

    public InProcess with(String name, String value) {
        environment.put(name, value);
        return this;
    }

    /** Every run gets these options, unless it gives them another value. */
    public InProcess usually(String... options) {
        usualOptions.addAll(List.of(options));
        return this;
    }

    public Ending run(String... options) throws Exception {
        return runTask("Do the task.", options);
    }

    public Ending runTask(String task, String... options) throws Exception {
        Harness harness = parsed(new Harness(), options);
        try (TempFolder scratch = TempFolder.create()) {
            Screen unread = screen(new ByteArrayOutputStream());
            return Ending.done(
                    harness.run(session(task, scratch.path(), new Console(unread, unread)), events::add, List.of()));
        } catch (Stop stop) {
            return stop.ending();
        }
    }

    /** A run as the user sees it, which also takes --json, --trace and --check-model. It keeps no events. */
    public Exit shown(String... options) throws Exception {
        Run run = parsed(new Run(), options);
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        Console console = new Console(screen(out), screen(err));
        try (TempFolder scratch = TempFolder.create()) {
            int code = run.report(run.in(session("Do the task.", scratch.path(), console)), console);
            return new Exit(code, out.toString(UTF_8), err.toString(UTF_8));
        }
    }

    private <T> T parsed(T command, String... options) {
        new CommandLine(command)
                .setOverwrittenOptionsAllowed(true)
                .parseArgs(
                        Stream.concat(usualOptions.stream(), Stream.of(options)).toArray(String[]::new));
        return command;
    }

    private static Screen screen(ByteArrayOutputStream bytes) {
        return new Screen(new PrintStream(bytes, true, UTF_8), false, Keys.NONE);
    }

    public Folders folders(Path scratch) throws Stop {
        return new Folders(
                workspace, scratch, Settings.home(environment), processes().userHome());
    }

    public Processes processes() {
        return new Processes(workspace, environment, Keys.NONE);
    }

    /** As in a demo, nobody is asked, and no instructions are read from above the workspace. */
    private Session session(String task, Path scratch, Console console) throws Stop {
        Settings settings = Settings.load(environment, workspace, true);
        return new Session(
                task,
                workspace,
                scratch,
                Settings.home(environment),
                true,
                settings,
                new Endpoint(
                        Target.from(settings, Models.PROTOCOLS, text -> events.add(new Event.Notice("warning", text))),
                        Map.of()),
                new Processes(workspace, environment, settings.keys()),
                console,
                Session.Interaction.NONE);
    }

    /** Has the model make these calls in one reply. Returns their results. */
    public List<String> results(ObjectNode... calls) throws Exception {
        return resultsOf(Stream.of(Replies.calls(calls)));
    }

    /** The same, with a reply for each call. */
    public List<String> resultsOfSteps(ObjectNode... calls) throws Exception {
        return resultsOf(Stream.of(calls).map(Replies::calls));
    }

    private List<String> resultsOf(Stream<ResponseDefinitionBuilder> replies) throws Exception {
        provider.replies(
                Stream.concat(replies, Stream.of(Replies.answer("Done."))).toArray(ResponseDefinitionBuilder[]::new));
        Ending ending = run();
        assertThat(ending).isEqualTo(Ending.done("Done."));
        return provider.results();
    }

    public String result(String tool, Map<String, ?> arguments) throws Exception {
        return results(Replies.call(tool, arguments)).get(0);
    }

    public <T extends Event> List<T> events(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public List<String> notices(String kind) {
        return events(Event.Notice.class).stream()
                .filter(notice -> notice.kind().equals(kind))
                .map(Event.Notice::text)
                .toList();
    }
}

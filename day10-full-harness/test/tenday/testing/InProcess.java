package tenday.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import picocli.CommandLine;
import tenday.cli.Harness;
import tenday.console.Console;
import tenday.console.Screen;
import tenday.http.Endpoint;
import tenday.loop.Event;
import tenday.process.Processes;
import tenday.process.TempFolder;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Keys;
import tenday.settings.Protocol;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.setup.Session;

/** Runs the Agent of the module under test in this JVM: its real wiring, loop and tools, with a fake provider. */
public final class InProcess {
    private final FakeProvider provider;
    private final Path workspace;
    private final Map<String, String> environment = new HashMap<>(Machine.essentials());
    private final List<Event> events = new CopyOnWriteArrayList<>();
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    public InProcess(FakeProvider provider, Path workspace) throws IOException {
        this.provider = provider;
        this.workspace = workspace.toRealPath();
        environment.putAll(provider.settings());
        environment.put("AGENT_HOME", workspace.resolve("no-such-home").toString());
    }

    public InProcess with(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public Ending run(String... options) throws Exception {
        return runTask("Do the task.", options);
    }

    public Ending runTask(String task, String... options) throws Exception {
        Harness harness = Class.forName("Agent")
                .asSubclass(Harness.class)
                .getConstructor()
                .newInstance();
        new CommandLine(harness).parseArgs(options);
        try (TempFolder scratch = TempFolder.create()) {
            return Ending.done(harness.run(session(task, scratch.path(), harness.protocols()), events::add));
        } catch (Stop stop) {
            return stop.ending();
        }
    }

    public Session session(String task, Path scratch) throws Stop {
        return session(task, scratch, List.of(Protocol.OPENAI));
    }

    private Session session(String task, Path scratch, List<Protocol> protocols) throws Stop {
        Settings settings = Settings.load(environment, workspace);
        Screen both = new Screen(new PrintStream(screen, true, UTF_8), false, Keys.NONE);
        Endpoint endpoint = new Endpoint(Target.from(settings, protocols, warning -> {}), Map.of());
        return new Session(
                task,
                workspace,
                scratch,
                Settings.home(environment),
                true,
                settings,
                endpoint,
                new Processes(workspace, environment, settings.keys()),
                new Console(both, both));
    }

    /** Has the model make these calls in one reply. Returns their results, or the ending's text if there was no answer. */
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
        return ending.isDone() ? provider.results() : List.of(ending.name() + ": " + ending.text());
    }

    public String result(String tool, Map<String, ?> arguments) throws Exception {
        return results(Replies.call(tool, arguments)).get(0);
    }

    public <T extends Event> List<T> events(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public String screen() {
        return screen.toString(UTF_8);
    }
}

package shop;

import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tenday.testing.Replies.answer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import tenday.agent.AgentBuilder;
import tenday.agent.AgentParts;
import tenday.agent.CodingAgent;
import tenday.loop.Arguments;
import tenday.loop.Event;
import tenday.loop.Tool;
import tenday.loop.ToolSpec;
import tenday.run.Stop;
import tenday.sandbox.SandboxChoice;
import tenday.testing.AgentTest;
import tenday.testing.Machine;
import tenday.testing.Replies;

/** These tests are in a package of their own, so they reach only what a user can. */
public abstract class LibraryTestBase extends AgentTest {
    @TempDir
    protected Path home;

    final List<Event> events = new CopyOnWriteArrayList<>();

    static final class Stock implements Tool {
        @Override
        public ToolSpec spec() {
            return ToolSpec.of("stock", "How many tins there are.", "{\"type\": \"object\"}");
        }

        @Override
        public String run(Arguments arguments) {
            return "12 tins";
        }
    }

    protected Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(provider.settings());
        environment.putAll(Machine.essentials());
        environment.put("AGENT_HOME", home.toString());
        return environment;
    }

    protected AgentBuilder builder() {
        return CodingAgent.builder(workspace, environment())
                .sandbox(SandboxChoice.OFF)
                .listener(events::add);
    }

    /** Skips the test where there is no sandbox, unless this is the full check. */
    CodingAgent sandboxed(AgentBuilder builder) throws Exception {
        try {
            return builder.sandbox(new SandboxChoice(SandboxChoice.Kind.BWRAP, false, null, List.of()))
                    .build();
        } catch (Stop stop) {
            assumeTrue(System.getenv("TENDAY_FULL_CHECK") != null, stop.getMessage());
            throw stop;
        }
    }

    String systemPrompt(CodingAgent agent) throws Exception {
        results(agent);
        return provider.lastRequest().at("/messages/0/content").asText();
    }

    protected String warnings() {
        return String.join("\n", notices(Event.Notice.Level.WARNING));
    }

    /** Has the model make each call in a step of its own. */
    protected List<String> results(CodingAgent agent, ObjectNode... steps) throws Exception {
        return results(() -> agent.run("Do the task."), steps);
    }

    /** For what only the prompt can do. */
    protected List<String> results(AgentParts agent, ObjectNode... steps) throws Exception {
        return results(() -> agent.turns().say("Do the task."), steps);
    }

    private List<String> results(Callable<String> turn, ObjectNode... steps) throws Exception {
        provider.replies(Stream.concat(Stream.of(steps).map(Replies::calls), Stream.of(answer("Done.")))
                .toArray(ResponseDefinitionBuilder[]::new));
        turn.call();
        List<String> all = provider.results();
        return all.subList(all.size() - steps.length, all.size());
    }

    protected List<String> notices(Event.Notice.Level level) {
        return events.stream()
                .flatMap(event -> event instanceof Event.Notice notice && notice.level() == level
                        ? Stream.of(notice.text())
                        : Stream.empty())
                .toList();
    }

    protected void settings(String json) throws IOException {
        Files.writeString(home.resolve("settings.json"), json.replace('\'', '"'));
    }
}

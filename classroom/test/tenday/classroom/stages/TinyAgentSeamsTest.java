package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.chat.ChatReply;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.quick.QuickStart;
import tenday.testing.TestAgents;

/** A second file can add streaming or skills to day 10's agent, without editing it. These two are only sketches. */
@Tag("slow")
class TinyAgentSeamsTest extends TinyAgentRuns {
    private static final String STREAMING = """
            import com.fasterxml.jackson.databind.JsonNode;
            import com.fasterxml.jackson.databind.node.ObjectNode;
            import java.util.List;

            public class Extra extends TinyAgent.Provider {
                public static void main(String[] args) throws Exception {
                    System.exit(TinyAgent.launch(args, (options, user) -> new TinyAgent(options, new Extra(), user)));
                }

                @Override
                public TinyAgent.Reply ask(List<ObjectNode> messages, List<TinyAgent.Tool> tools) throws InterruptedException {
                    var response = send(body(messages, tools).put("stream", true));
                    if (response.statusCode() != 200) {
                        throw new TinyAgent.ProviderError(response.statusCode(), secondsToWait(response), response.body());
                    }
                    ObjectNode whole = TinyAgent.JSON.createObjectNode();
                    ObjectNode choice = whole.putArray("choices").addObject();
                    for (String event : response.body().split("data: ")) {
                        JsonNode piece = TinyAgent.parse(event).at("/choices/0");
                        if (piece.path("delta") instanceof ObjectNode delta) {
                            choice.withObject("message").setAll(delta);
                            choice.set("finish_reason", piece.get("finish_reason"));
                        }
                    }
                    return TinyAgent.Reply.of(whole);
                }
            }
            """;

    private static final String SKILLS = """
            import java.io.IOException;

            public class Extra extends TinyAgent {
                public static void main(String[] args) throws InterruptedException {
                    System.exit(launch(args, Extra::new));
                }

                Extra(Options options, User user) throws IOException, InterruptedException {
                    super(options, new Provider(), user);
                    add(new Tool("skill", Access.READ, call -> readText(workspace.resolve(call.text("path"))),
                            "Load a skill.", "{\\"type\\": \\"object\\"}"));
                }

                @Override
                String systemPrompt() throws IOException {
                    return super.systemPrompt() + "\\nSkills: " + Workspace.visibleIn(workspace.resolve("skills").toFile());
                }
            }
            """;

    @TempDir
    Path folder;

    private StageRun runWith(String extra) throws Exception {
        assumeTrue(checkout().days().size() >= 10, "It comes with day 10");
        AgentProgram agent = TestAgents.compile(TestAgents.source(checkout(), 10), folder);
        Path classes = Checkout.list(folder).get(0);
        List<Path> classPath = new ArrayList<>(QuickStart.jackson());
        classPath.add(classes);
        TestAgents.javac(classPath, classes, Files.writeString(folder.resolve("Extra.java"), extra));
        return runOf(agent.line().replace("=TinyAgent", "=Extra"), List.of("--sandbox", "off"));
    }

    @Test
    void anotherModelGetsTheRetriesAndTheTools() throws Exception {
        try (StageRun stage = runWith(STREAMING)) {
            Dialogue agent = stage.start();
            assertThat(agent.request().body().path("stream").asBoolean()).isTrue();
            agent.reply(ChatReply.rateLimit(0));
            assertThat(agent.bash("echo $((6 * 7))")).startsWith("42");
            agent.finish();
        }
    }

    @Test
    void anotherToolIsOfferedAndIsUnderTheRules() throws Exception {
        try (StageRun stage = runWith(SKILLS)) {
            stage.write("skills/brewing/SKILL.md", "Warm the pot.");
            Dialogue agent = stage.start("--mode", "ask");
            agent.expectTool("skill");
            assertThat(agent.request().says("system", "Skills: [")).isTrue();
            assertThat(agent.call("skill", "path", "skills/brewing/SKILL.md")).isEqualTo("Warm the pot.");
            assertThat(agent.call("skill", "path", ".env")).startsWith("Error: Not run");
            agent.finish();
        }
    }
}

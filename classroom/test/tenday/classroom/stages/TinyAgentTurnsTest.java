package tenday.classroom.stages;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tenday.chat.ChatReply;
import tenday.days.Checkout;
import tenday.text.Json;

/** Day 10's project instructions, long chats and saved conversations. */
class TinyAgentTurnsTest extends TinyAgentRuns {

    @Test
    void theProjectsInstructionsArriveWholeOrStopTheRun() throws Exception {
        try (StageRun stage = latestFrom(10)) {
            String rules = LoopChecks.numberedLines(3_000);
            stage.write("AGENTS.md", rules);
            assertThat(stage.start().request().says("system", rules)).isTrue();

            Files.writeString(stage.file("AGENTS.md"), "Warm the pot.", UTF_16);
            Dialogue agent = stage.start();
            agent.expectExit(1, "the rules cannot be read");
            assertThat(agent.process().err()).contains("AGENTS.md", "Save it as UTF-8");
        }
    }

    @Test
    void aRunThatFailsErasesNoConversation() throws Exception {
        try (StageRun stage = latestFrom(10)) {
            stage.startOn("Remember the oolong.").finish();
            Dialogue refused = stage.startOn("Something new.");
            refused.reply(ChatReply.error(401, "invalid_api_key", "Wrong key."));
            refused.expectExit(1, "the key is wrong");

            Dialogue continued = stage.startOn("Go on.", "--continue");
            assertThat(continued.request().says("user", "Remember the oolong.")).isTrue();
            continued.finish();
            assertThat(Checkout.list(stage.file("../home/tiny-agent"))).hasSize(2);
        }
    }

    @Test
    void aConversationOfVersion1OpensWhole() throws Exception {
        try (StageRun stage = latestFrom(10)) {
            UUID name = UUID.nameUUIDFromBytes(
                    stage.file("").toRealPath().toString().getBytes(UTF_8));
            String saved = """
                    {"task":"Count the tins.","version":1,"messages":[{"role":"system","content":"Old."},
                     {"role":"user","content":"Count the tins."},
                     {"role":"assistant","content":null,"reasoning_content":"Hm.","tool_calls":[
                       {"id":"a","type":"function","function":{"name":"bash","arguments":"{}"}}]},
                     {"role":"tool","content":"7","tool_call_id":"a"}]}""";
            stage.write("../home/tiny-agent/" + name + ".json", saved);

            Dialogue agent = stage.startOn("Go on.", "--continue");

            assertThat(agent.request().messages().subList(1, 4))
                    .isEqualTo(Json.parse(saved)
                            .path("messages")
                            .valueStream()
                            .skip(1)
                            .toList());
            assertThat(agent.request().roles()).endsWith("tool", "assistant", "user");
            agent.finish();
            assertThat(stage.read("../home/tiny-agent/" + name + ".json")).isEqualTo(saved);
        }
    }

    @Test
    void aLongChatKeepsTheLatestTasksAndNeverOverflows() throws Exception {
        try (StageRun stage = latestFrom(10)) {
            stage.set("AGENT_CONTEXT_WINDOW", String.valueOf(LongRun.WINDOW));
            List<String> turns = Stream.iterate(1, turn -> turn <= 40, turn -> turn + 1)
                    .map(turn -> "Turn " + turn + ":" + " more tea".repeat(200))
                    .toList();
            LongRun run = new LongRun(stage.launch(stage.unguardedBut(), List.of("--interactive")), true);
            run.agent.process().endInputWith(String.join("\n", turns));
            for (String turn : turns) {
                assertThat(run.next().says("user", turn)).isTrue();
                run.agent.reply(ChatReply.answer("Poured."));
            }
            run.agent.expectExit(0, "the input has ended");
            assertThat(run.summaryRequests).hasSizeBetween(2, 15);
        }
    }
}

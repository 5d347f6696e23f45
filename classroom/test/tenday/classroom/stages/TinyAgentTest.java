package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.chat.ChatReply;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.play.KnownOptions;
import tenday.testing.TestAgents;
import tenday.text.Json;

/** How the one-file agents start, and what they make of a provider's replies. */
class TinyAgentTest extends TinyAgentRuns {
    /** The course's tools go by day.json, and read no source. */
    @ParameterizedTest
    @Tag("slow")
    @MethodSource("days")
    void itHasTheOptionsThatItsDayListsAndNoLaterOne(int day) throws Exception {
        Map<String, String> values = Map.of("N", "9", "MODE", "auto", "COMMAND", "true", "KIND", "off");
        Map<String, String> all = Day.of(checkout().days().size()).options().stream()
                .filter(option -> !option.value().isEmpty())
                .collect(Collectors.toMap(Day.Option::name, option -> values.get(option.value())));
        assertThat(new KnownOptions(TestAgents.day(day), Duration.ofSeconds(90)).among(all))
                .isEqualTo(Day.of(day).arguments(all));
    }

    @Test
    void theFilesStandAloneAndTheDocsGiveTheirSizes() throws Exception {
        for (int day : days().toArray()) {
            String source = TestAgents.source(checkout(), day);
            long lines = source.lines()
                    .filter(line -> !line.matches("\\s*(|//.*|/?\\*.*|import .*)"))
                    .count();
            assertThat(source.lines().filter(line -> line.matches("//(DEPS|SOURCES|FILES) .*")))
                    .singleElement()
                    .asString()
                    .contains(":jackson-databind:");
            assertThat(Files.readString(checkout().root().resolve("docs/build.md")))
                    .containsPattern("\\| \\[" + day + "]\\S+ \\| " + lines + " \\|");
            assertThat(Files.readString(checkout().root().resolve("README.md")))
                    .containsPattern("\\| \\[" + day + "\\..* \\| " + lines + " \\|");
        }
    }

    @ParameterizedTest
    @MethodSource("daysToRun")
    void chineseIsIntactInAnyLocaleAndATerminalObeysNoneOfIt(int day) throws Exception {
        try (StageRun stage = runOf(day)) {
            stage.set("LC_ALL", "C");
            Dialogue agent = stage.start();
            assertThat(agent.bash("echo 乌龙茶 | tee tea.txt")).startsWith("乌龙茶\n");
            assertThat(stage.read("tea.txt")).isEqualTo("乌龙茶\n");
            agent.reply(ChatReply.answer("泡好了 🍵\033[2J"));
            agent.expectExit(0, "it has its answer");
            assertThat(agent.process().out()).isEqualTo("泡好了 🍵[2J\n");

            Dialogue noTask = stage.launch();
            noTask.expectExit(2, "there is no task");
            assertThat(noTask.process().err().replaceFirst("Picked up JAVA_TOOL_OPTIONS.*\\R", ""))
                    .startsWith("Usage:")
                    .contains("AGENT_MODEL")
                    .hasLineCount(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void aLostConnectionNamesTheAddressAndShowsNoStackTrace(int day) throws Exception {
        assumeTrue(day <= checkout().days().size());
        try (StageRun stage = runOf(day)) {
            Dialogue agent = day < 4 ? stage.start() : stage.start("--max-retries", "0");
            agent.reply(ChatReply.dropped());
            agent.expectExit(1, "there is no reply");
            assertThat(agent.process().err())
                    .contains("No reply from http://127.0.0.1:")
                    .doesNotContain("\tat ");
        }
    }

    @ParameterizedTest
    @MethodSource("daysToRun")
    @EnabledOnOs(value = OS.LINUX, disabledReason = "It needs /dev/full")
    void anAnswerThatCannotBeWrittenIsAFailure(int day) throws Exception {
        try (StageRun stage = runOf(day, " >/dev/full")) {
            Dialogue agent = stage.start();
            agent.reply(ChatReply.answer("Done."));
            agent.expectExit(1, "the answer is lost");
        }
    }

    private static ChatReply raw(String json) {
        return new ChatReply(200, Map.of(), (ObjectNode) Json.parse(json.replace('\'', '"')), json);
    }

    @ParameterizedTest
    @Tag("slow")
    @MethodSource("firstAndLatest")
    void onlyAReplyThatEndedNormallyIsAnAnswer(int day) throws Exception {
        try (StageRun stage = runOf(day)) {
            for (String reply : List.of(
                    "{'choices': [{'message': {'content': 'Half of'}, 'finish_reason': 'content_filter'}]}",
                    "{'choices': [{'message': {'content': 'Half of'}, 'finish_reason': 'error'}]}",
                    "{'choices': [{'message': {'content': null, 'refusal': 'Half of'}, 'finish_reason': 'stop'}]}",
                    "{'choices': null, 'error': {'message': 'Half of'}}")) {
                Dialogue agent = stage.start();
                agent.reply(raw(reply));
                agent.expectExit(1, reply);
                assertThat(agent.process().out()).isEmpty();
                assertThat(agent.process().err()).contains("Half of");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("firstAndLatest")
    void itSendsTheExtraBodyAndAnyTaskAndReadsContentInParts(int day) throws Exception {
        try (StageRun stage = runOf(day)) {
            stage.set("AGENT_EXTRA_BODY", "{\"reasoning_effort\": \"none\"}");
            Dialogue agent = stage.startOn("---\ntitle: Tea\n---\nMake some.");
            assertThat(agent.request().task()).isEqualTo("---\ntitle: Tea\n---\nMake some.");
            assertThat(agent.request().body().path("reasoning_effort").asText()).isEqualTo("none");
            agent.reply(raw("{'choices': [{'message': {'role': 'assistant', 'content': [{'type': 'thinking',"
                    + " 'thinking': [{'type': 'text', 'text': 'Hm.'}]}, {'type': 'text', 'text': 'Made.'}]}}]}"));
            agent.expectExit(0, "it has its answer");
            assertThat(agent.process().out()).isEqualTo("Made.\n");
        }
    }

    @ParameterizedTest
    @Tag("slow")
    @MethodSource("firstAndLatest")
    void aWrongSettingIsNamedAndTheKeyIsNotPrinted(int day) throws Exception {
        for (var wrong : Map.of("AGENT_API_KEY", "sk-pasted\u0001", "AGENT_EXTRA_BODY", "{hot")
                .entrySet()) {
            try (StageRun stage = runOf(day)) {
                stage.set(wrong.getKey(), wrong.getValue());
                Dialogue agent = stage.start();
                agent.expectExit(2, "a setting is wrong");
                assertThat(agent.process().err()).contains(wrong.getKey()).doesNotContain("sk-pasted", "\tat ");
            }
        }
    }

    @Test
    void aCallWrittenAsTextIsRunAndAnExampleIsNot() throws Exception {
        try (StageRun stage = latestFrom(3)) {
            String call = "{\"name\": \"bash\", \"arguments\": {\"command\": 'echo x >> ran.txt'}}";
            Dialogue agent = stage.start();
            agent.reply(ChatReply.answer("```json\n" + call + "\n```"));
            agent.reply(ChatReply.answer("Again. <tool_call>" + call + "</tool_call>"));
            assertThat(agent.request().roles()).endsWith("assistant", "tool", "assistant", "tool");
            agent.reply(ChatReply.answer("A call looks like this: " + call));
            agent.expectExit(0, "that is an answer");
            assertThat(stage.read("ran.txt")).isEqualTo("x\nx\n");
        }
    }

    @Test
    void noResultIsBlankAndNoUserMessageFollowsOne() throws Exception {
        try (StageRun stage = latestFrom(4)) {
            stage.write("empty.txt", "");
            Dialogue agent = stage.start();
            assertThat(agent.call("read_file", "path", "empty.txt")).isNotBlank();
            agent.call("read_file", "path", "empty.txt");
            assertThat(agent.call("read_file", "path", "empty.txt")).contains("You are repeating");
            agent.reply(ChatReply.answer(""));
            assertThat(agent.request().roles()).containsOnlyOnce("user").endsWith("tool");
            agent.finish();
        }
    }

    @Test
    void thinkingThatShowsOnlyInTheTotalIsPaidFor() throws Exception {
        try (StageRun stage = latestFrom(4)) {
            Dialogue agent = stage.start("--max-tokens", "5000");
            ChatReply reply = ChatReply.calls("", List.of(agent.newCall("bash", "command", "true")))
                    .costing(100, 10);
            reply.body().withObject("usage").put("total_tokens", 6000);
            agent.reply(reply);
            agent.expectExit(3, "6,000 tokens are spent");
        }
    }

    @Test
    void aWaitThatIsNoNumberEndsTheRun() throws Exception {
        try (StageRun stage = latestFrom(4)) {
            Dialogue agent = stage.start();
            agent.reply(new ChatReply(
                    429, Map.of("Retry-After", "Fri, 1 Jan 2100 00:00:00 GMT"), Json.object(), "a long wait"));
            agent.expectExit(1, "the wait may be long");
        }
    }

    @Test
    @Tag("slow")
    void aRateLimitIsNoOverflowAndGeminisWordsAreOne() throws Exception {
        try (StageRun stage = latestFrom(5)) {
            stage.write("long.txt", LoopChecks.numberedLines(800));
            Dialogue agent = stage.start();
            agent.bash("cat long.txt");
            List<JsonNode> before = agent.request().messages();
            agent.reply(ChatReply.error(429, "rate_limit", "Reduce the prompt length, or the context length."));
            assertThat(agent.request().messages()).isEqualTo(before);
            agent.reply(ChatReply.error(
                    400, "400", "The input token count (9000) exceeds the maximum number of tokens allowed (8192)."));
            assertThat(agent.request().tools()).as("A request for a summary").isEmpty();
        }
    }

    @Test
    void aServerThatDropsOldMessagesIsNoticed() throws Exception {
        try (StageRun stage = latestFrom(5)) {
            stage.write("long.txt", LoopChecks.numberedLines(800));
            Dialogue agent = stage.start();
            for (int counted : List.of(600, 3900)) {
                agent.reply(ChatReply.calls("", List.of(agent.newCall("bash", "command", "cat long.txt #" + counted)))
                        .costing(counted, 20));
            }
            agent.reply(ChatReply.answer("What can I do for you?").costing(3850, 20));
            agent.expectExit(3, "the server has dropped the task");
            assertThat(agent.process().out()).isEmpty();
            assertThat(agent.process().err()).contains("AGENT_CONTEXT_WINDOW", "3900");
        }
    }

    @Test
    void aLossIsNoticedWhileTheCountStillGrows() throws Exception {
        try (StageRun stage = latestFrom(5)) {
            stage.write("long.txt", "tea ".repeat(1500));
            Dialogue agent = stage.start();
            for (int counted : List.of(1100, 2650)) {
                agent.reply(ChatReply.calls("", List.of(agent.newCall("bash", "command", "cat long.txt #" + counted)))
                        .costing(counted, 20));
            }
            agent.reply(ChatReply.answer("What can I do for you?").costing(3000, 20));
            agent.expectExit(3, "1,500 more words cannot be 350 more tokens");
            assertThat(agent.process().err()).contains("about 3000 tokens");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {8192, 8193})
    void fromDayThreeASmallModelIsOfferedOnlyBash(int window) throws Exception {
        assumeTrue(checkout().days().size() >= 3);
        try (StageRun stage = runOf(3)) {
            stage.set("AGENT_CONTEXT_WINDOW", String.valueOf(window));
            Dialogue agent = stage.start();
            assertThat(agent.request().tools()).hasSize(window == 8192 ? 1 : 4);
            agent.finish();
        }
    }

    @Test
    @Tag("slow")
    void realProvidersRepliesAreReadAsTheirOwnClientsReadThem() throws Exception {
        Path cases = checkout().root().resolve(System.getProperty("wire.cases", "../shared/wire/cases"));
        assumeTrue(Files.isDirectory(cases), "The recorded responses are not here");
        int played = 0;
        try (StageRun stage = latestFrom(5)) {
            for (Path folder : Checkout.list(cases)) {
                JsonNode about = Json.parse(Files.readString(folder.resolve("case.json")));
                if (about.path("protocol").asText().equals("openai")
                        && Json.parse(Files.readString(folder.resolve("body"))) instanceof ObjectNode body) {
                    Dialogue agent = stage.start("--max-retries", "0", "--max-steps", "1", "--mode", "read-only");
                    agent.reply(new ChatReply(about.path("status").asInt(), Map.of(), body, folder.toString()));
                    assertEndsAsExpected(agent, about.path("expect"));
                    played++;
                }
            }
        }
        assertThat(played).isGreaterThan(15);
    }

    private static void assertEndsAsExpected(Dialogue agent, JsonNode expect) throws Exception {
        boolean overflow = expect.path("error").asText().equals("context_overflow");
        String text = expect.path("text").asText();
        boolean answer = expect.path("finish").asText().equals("stop") && !text.isBlank();
        agent.expect(!agent.asksAgain(), "the end of the run", "another request");
        assertThat(agent.process().err().contains("The window is smaller"))
                .as("%s", expect)
                .isEqualTo(overflow);
        assertThat(agent.process().exitCode() == 0).as("%s", expect).isEqualTo(answer);
        assertThat(agent.process().out().strip()).isEqualTo(answer ? text.strip() : "");
        assertThat(agent.process().err()).doesNotContain("\tat ");
    }
}

package tenday.repl;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.stream.Streams;
import tenday.testing.Await;
import tenday.testing.Replies;

class ReplTest extends PromptTestBase {
    @Test
    @Tag("slow")
    void pastingEditingCompletionAndHistoryEachMakeOneMessage() throws Exception {
        write("src/deep/Till.java", "");
        AtomicInteger turn = new AtomicInteger();
        provider.repliesWith(request -> Streams.of(
                Streams.text("**Answer**"), Streams.text(" " + turn.incrementAndGet() + "\\u001b[2J"), Streams.STOP));
        open("xterm");
        after("", "\033[200~it's !! a\\b\r\t茶\033[201~\r");
        after("Answer 1", "one\\\rtwo\033\rsee @til\t\r");
        after("Answer 2", "\033OA\r");
        after("Answer 3", "/cos\t\r");
        assertThat(quitAfter("Set AGENT_PRICE"))
                .contains("test-model · ask · no sandbox · context", "without a sandbox")
                .doesNotContain("\033[2J", "**");
        assertThat(said())
                .filteredOn(text -> !text.startsWith("The user mentioned src/deep/Till.java"))
                .containsExactly(
                        "it's !! a\\b\n\t茶", "one\ntwo\nsee @src/deep/Till.java", "one\ntwo\nsee @src/deep/Till.java");
    }

    @Test
    @Tag("slow")
    void aLineTypedBeforeThePromptAppearsIsSent() throws Exception {
        provider.replies(Replies.answer("Early."), Replies.answer("Finished."));
        chat = processOnTerminal().with(Map.of("TERM", "xterm")).start("--sandbox=off");
        after("", "hello\r");
        after("Early.", "one\ntwo\r");
        quitAfter("Finished.");
        assertThat(said()).containsExactly("hello", "one\ntwo");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "A draft"})
    @Tag("slow")
    void sigtermAtThePromptLeavesNoStackTrace(String typed) throws Exception {
        open("xterm");
        after("", typed);
        after(typed, "");
        chat.process().children().forEach(ProcessHandle::destroy);
        assertThat(chat.exit().out()).doesNotContain("Exception");
    }

    @Test
    @Tag("slow")
    void aCallWrittenAsTextIsShownWholeBeforeTheNoticeOfIt() throws Exception {
        provider.replies(
                Streams.of(
                        Streams.text("<tool_call>{\\'name\\': \\'bash\\', \\'arguments\\': {\\'command\\': \\'ls\\'}}"),
                        Streams.text("\\n</tool_call>"),
                        Streams.STOP),
                Replies.answer("Empty."));
        open("xterm");
        after("", "look\r");
        String shown = quitAfter("Empty.");
        assertThat(shown.lastIndexOf("</tool_call>")).isPositive().isLessThan(shown.indexOf("mended:"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xterm", "dumb"})
    @Tag("slow")
    void whatIsTypedDuringASubagentReachesTheParentOnceAndInOrder(String terminal) throws Exception {
        provider.replies(
                Replies.calls(Replies.call("task", Map.of("prompt", "Wait."))),
                Replies.bash(WAIT_FOR_GO),
                Replies.answer("Waited."),
                Replies.bash("true"),
                Replies.answer("Finished."));
        open(terminal, "--mode", "auto");
        after("", "Task\r");
        Await.pid(workspace.resolve("pid"));
        after("", "1st\r");
        after("before its next step", "2nd\r");
        chat.typeAfter("before its next step", 2, "/cost\r");
        after("tokens in", "");
        write("go", "");
        quitAfter("Finished.");
        assertThat(provider.requests().get(2).toString()).doesNotContain("2nd");
        assertThat(provider.requests().get(3).toString()).contains("2nd");
        assertThat(said()).containsExactly("Task", "1st", "2nd");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @Tag("slow")
    void whatIsTypedDuringASummaryOrAnAnswerIsInTheNextRequest(boolean duringSummary) throws Exception {
        CompletableFuture<Boolean> reached = new CompletableFuture<>();
        CompletableFuture<Boolean> typed = new CompletableFuture<>();
        provider.repliesWith(request -> {
            if (typed.isDone()) {
                return Replies.answer("Finished.");
            } else if (request.has("tools") && duringSummary) {
                return Replies.reply(
                        Replies.message(
                                "thinking aloud ".repeat(100),
                                Replies.call(
                                        "bash",
                                        Map.of(
                                                "command",
                                                "echo " + provider.requests().size()))),
                        "tool_calls",
                        "{}");
            }
            reached.complete(true);
            typed.join();
            return Replies.answer("The gist.");
        });
        open("xterm", "--context-window", "5000");
        after("", "Task\r");
        reached.get();
        int requests = provider.requests().size();
        after("", "change of mind\r");
        after("before its next step", "");
        typed.complete(true);
        quitAfter("Finished.");
        assertThat(provider.requests()).hasSize(requests + 1);
        assertThat(said()).containsOnlyOnce("change of mind").endsWith("change of mind");
    }

    @ParameterizedTest
    @CsvSource({"xterm, 27", "xterm, 3", "dumb, 3"})
    @Tag("slow")
    void stoppingEndsTheCommandAndLeavesAValidConversation(String terminal, int key) throws Exception {
        provider.replies(
                Replies.calls(
                        Replies.call("bash", Map.of("command", WAIT_FOR_GO)),
                        Replies.call("bash", Map.of("command", "touch late"))),
                Replies.answer("Finished."));
        open(terminal, "--mode", "auto");
        after("", "Task\r");
        long pid = Await.pid(workspace.resolve("pid"));
        after("", Character.toString(key));
        after("Stopped.", "Something else\r");
        quitAfter("Finished.");
        assertThat(Await.isRunning(pid)).isFalse();
        assertThat(provider.results())
                .containsExactly("The run ended during this call.", "The run ended before this call.");
    }

    @Test
    @Tag("slow")
    void ctrlCStopsARequestAndASecondOneQuits() throws Exception {
        provider.replies(Replies.answer("Late.").withFixedDelay(100_000));
        open("xterm");
        // Many rounds, since a press that counts twice is a race.
        for (int round = 1; round <= 40; round++) {
            int earlier = provider.requests().size();
            after("", "Task\r");
            Await.until(() ->
                    provider.requests().size() > earlier || !chat.process().isAlive());
            after("", "\003");
            chat.typeAfter("Stopped.", round, "");
        }
        assertThat(provider.requests()).hasSize(40);
        after("", "\003");
        assertThat(chat.exit().code()).isEqualTo(130);
    }

    @Test
    void aPlanIsCarriedOutOnApprovalAndCanBeUndone() throws Exception {
        Supplier<ResponseDefinitionBuilder> create =
                () -> Replies.calls(Replies.call("write_file", Map.of("path", "a", "content", "tea")));
        provider.replies(
                create.get(),
                Replies.answer("1. Write a."),
                create.get(),
                Replies.bash("touch b"),
                Replies.answer("Finished."));
        open("xterm");
        after("", "/plan Task\r");
        after("Carry out this plan?", "");
        assertThat(workspace.resolve("a")).doesNotExist();
        after("", "y\r");
        after("Asking because", "n not now\r");
        after("Finished.", "");
        assertThat(workspace.resolve("a")).hasContent("tea");
        after("", "/undo\r");
        assertThat(quitAfter("Removed a.")).contains("+tea", "accept-edits");
        assertThat(provider.results().get(2)).contains("not now");
        assertThat(workspace.resolve("a")).doesNotExist();
    }

    @Test
    void inAPipeEachLineIsATurnWithItsOwnStepsAndOnlyAnswersGoToStandardOutput() throws Exception {
        provider.repliesWith(request -> Replies.answer(request.path("model").asText() + " saw "
                + request.path("messages").size()));
        var exit = process()
                .withInput("One\r\n\n/model other\n/etc/hosts too\n/clear\nThree\n/resume\n/mode auto\n/diff\n/help")
                .run("--interactive", "--sandbox", "off", "--max-steps", "1");
        assertThat(exit.out()).isEqualTo("test-model saw 2\nother saw 4\nother saw 2\n");
        assertThat(exit.err())
                .contains("  One\n", "mode is now auto", "changed nothing", "/undo")
                .doesNotContain("\033");
        assertThat(exit.code()).isZero();
    }

    @Test
    @Tag("slow")
    void aFailedTurnDoesNotEndTheChatButShowsInAPipesExitCode() throws Exception {
        provider.replies(Replies.answer("Fine."));
        var exit = process()
                .withInput("word ".repeat(9_000) + "\n/nope\n/mode x\nShort\n")
                .run("--interactive", "--sandbox", "off", "--context-window", "5000");
        assertThat(exit.err()).contains("context_full", "no command /nope", "The mode must be one of");
        assertThat(said()).containsExactly("Short");
        assertThat(exit.code()).isEqualTo(3);
    }

    @Test
    void aPipedMessageThatIsTooLongShowsInTheExitCode() throws Exception {
        var exit = process().withInput("x".repeat(1_100_000) + "\n").run("--sandbox=off", "--interactive");
        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.err()).contains("the limit for a message is 1 MB");
    }
}

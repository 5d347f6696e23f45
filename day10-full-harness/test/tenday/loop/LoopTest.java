package tenday.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import tenday.chat.ChatRequest;
import tenday.models.PlainChat;
import tenday.openai.RequestWriter;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.testing.AgentTest;

class LoopTest extends AgentTest {
    final List<String> log = new CopyOnWriteArrayList<>();
    final Conversation conversation = Conversation.start("prompt", "task", Listener.NOBODY);

    private static Tool tool(String name, boolean readOnly, Callable<String> work) {
        return new Tool() {
            @Override
            public ToolSpec spec() {
                return ToolSpec.of(name, name, "{}");
            }

            @Override
            public String run(Arguments arguments) throws Exception {
                return work.call();
            }

            @Override
            public boolean readOnly(Arguments arguments) {
                return readOnly;
            }
        };
    }

    private String run(List<Hook> hooks, Tool... tools) throws Exception {
        return new Loop(PlainChat.at(provider.endpoint()), Toolbox.of(List.of(tools)), hooks, Listener.NOBODY)
                .run(conversation);
    }

    private Optional<String> pairingFault() {
        return new ChatRequest(RequestWriter.write(conversation.messages(), List.of())).pairingFault();
    }

    @Test
    void readOnlyNeighboursRunTogetherOthersAloneAndResultsKeepCallOrder() throws Exception {
        CountDownLatch secondDone = new CountDownLatch(1);
        provider.replies(
                calls(call("first", "{}"), call("second", "{}"), call("write", "{}"), call("after", "{}")),
                answer("ok"));

        run(
                List.of(),
                tool("first", true, () -> {
                    secondDone.await();
                    return note("first");
                }),
                tool("second", true, () -> {
                    note("second");
                    secondDone.countDown();
                    return "second";
                }),
                tool("write", false, () -> note("write")),
                tool("after", true, () -> note("after")));

        assertThat(log).containsExactly("second", "first", "write", "after");
        assertThat(provider.results()).containsExactly("first", "second", "write", "after");
    }

    private String note(String name) {
        log.add(name);
        return name;
    }

    @Test
    void anErrorThatNobodyCatchesEndsTheRunAndLeavesAValidConversation() {
        provider.replies(calls(call("fails", "{}"), call("later", "{}")));
        Tool fails = tool("fails", false, () -> {
            throw new Error("No luck.");
        });

        Stop stop = catchThrowableOfType(
                Stop.class, () -> run(List.of(), fails, tool("later", false, () -> note("later"))));

        assertThat(stop.ending()).isEqualTo(Ending.failed("tool_failed", "fails failed. java.lang.Error: No luck."));
        assertThat(log).isEmpty();
        assertThat(pairingFault()).isEmpty();
    }

    @Test
    void anInterruptionStopsBeforeTheNextCallAndLeavesAValidConversation() {
        provider.replies(calls(call("cancel", "{}"), call("later", "{}")));
        Tool cancel = tool("cancel", false, () -> {
            Thread.currentThread().interrupt();
            return "finished anyway";
        });

        assertThatThrownBy(() -> run(List.of(), cancel, tool("later", false, () -> note("later"))))
                .isInstanceOf(InterruptedException.class);
        assertThat(log).isEmpty();
        assertThat(conversation.messages())
                .map(Message::text)
                .endsWith("finished anyway", "The run ended before this call.");
    }

    @Test
    void aHookCanSendAnAnswerBack() throws Exception {
        provider.replies(answer("draft"), answer("final"));
        Hook fussy = new Hook() {
            @Override
            public boolean accepts(Reply answer, Conversation sofar) {
                boolean good = answer.message().text().equals("final");
                if (!good) {
                    sofar.add(new Message.Note("Try again."));
                }
                return good;
            }
        };

        assertThat(run(List.of(fussy))).isEqualTo("final");
        assertThat(provider.lastRequest().at("/messages/3"))
                .hasToString("{\"role\":\"user\",\"content\":\"Try again.\"}");
        assertThat(provider.lastRequest().has("tools")).isFalse();
    }
}

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tenday.loop.Conversation;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.Usage;
import tenday.run.Ending;
import tenday.run.Stop;

class FallbackTest {
    private final List<String> asked = new ArrayList<>();
    private long seconds;

    private Model model(String name, Ending... failures) {
        Iterator<Ending> left = List.of(failures).iterator();
        return (conversation, tools) -> {
            asked.add(name);
            if (left.hasNext()) {
                seconds += 30; // Failing takes time too.
                throw new Stop(left.next());
            }
            return new Reply(new Message.Assistant(name, List.of(), "{}"), Reply.Finish.STOP, Usage.NONE);
        };
    }

    private Model fallback(Model first, Model spare) {
        return new Fallback(first, spare, () -> Instant.ofEpochSecond(seconds));
    }

    private static Ending error(String kind) {
        return new Ending("provider_error", 1, kind, kind);
    }

    private static String ask(Model model) throws Exception {
        return model.reply(Conversation.start("s", "u", Listener.NOBODY), List.of())
                .message()
                .text();
    }

    @Test
    @Order(1)
    void aHealthyFirstModelIsTheOnlyOneAsked() throws Exception {
        ask(fallback(model("first"), model("spare")));
        assertThat(asked).containsExactly("first");
    }

    @Test
    @Order(2)
    void theSpareAnswersWhenTheProviderIsInTrouble() throws Exception {
        for (Ending trouble : List.of(
                error("server"),
                error("network"),
                error("rate_limit"),
                error("quota"),
                Ending.failed("circuit_open", "open"))) {
            assertThat(ask(fallback(model("first", trouble), model("spare")))).isEqualTo("spare");
        }
    }

    @Test
    @Order(3)
    void theSpareIsNoWayRoundABudgetOrAMistakeOfOurs() {
        for (Ending ours : List.of(
                Ending.limit("max_cost", "spent"), error("auth"), error("context_overflow"), error("bad_request"))) {
            assertThatThrownBy(() -> ask(fallback(model("first", ours), model("spare"))))
                    .hasMessage(ours.text());
        }
    }

    @Test
    @Order(4)
    void theFirstRestsForAMinuteFromItsFailure() throws Exception {
        Model model = fallback(model("first", error("server")), model("spare"));
        ask(model);
        seconds += 59;
        ask(model);
        seconds += 1;
        ask(model);
        assertThat(asked).containsExactly("first", "spare", "spare", "first");
    }

    @Test
    @Order(5)
    void whenBothFailEachIsAskedOnce() {
        assertThatThrownBy(() -> ask(fallback(model("first", error("server")), model("spare", error("quota")))))
                .hasMessage("quota");
        assertThat(asked).containsExactly("first", "spare");
    }

    @Test
    @Order(6)
    void cancellingIsNoFailure() {
        Model cancelled = (conversation, tools) -> {
            throw new InterruptedException();
        };
        assertThatThrownBy(() -> ask(fallback(cancelled, model("spare")))).isInstanceOf(InterruptedException.class);
    }
}

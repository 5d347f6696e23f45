import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.util.Map;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class ParallelTest extends ExtraTest {
    final CyclicBarrier bothHaveAsked = new CyclicBarrier(2);

    private String onceBothHaveAsked(String report) {
        try {
            bothHaveAsked.await(60, TimeUnit.SECONDS);
            return report;
        } catch (InterruptedException | BrokenBarrierException | TimeoutException e) {
            return "The other never came.";
        }
    }

    @Test
    void twoReadersWaitTogetherAndReportInOrder() throws Exception {
        model.repliesWith(request -> {
            String task = request.at("/messages/1/content").asText();
            if (task.startsWith("till")) {
                return answer(onceBothHaveAsked(task + " is fine"));
            }
            return request.path("messages").size() > 2
                    ? answer("Done.")
                    : calls(
                            call("task", Map.of("prompt", "till 1", "read_only", true)),
                            call("task", Map.of("prompt", "till 2", "read_only", true)));
        });

        run(Parallel.class, "Check the tills.");

        assertThat(model.results())
                .satisfiesExactly(
                        first -> assertThat(first).endsWith("till 1 is fine"),
                        second -> assertThat(second).endsWith("till 2 is fine"));
    }
}

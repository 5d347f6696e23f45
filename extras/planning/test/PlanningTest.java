import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlanningTest extends ExtraTest {
    @Test
    void anAnswerWithAnOpenItemIsSentBackOnce() throws Exception {
        var items = List.of(Map.of("text", "Change the sign", "done", false));
        model.replies(
                calls(call("todo", Map.of("items", items))), answer("All done."), answer("The sign is painted on."));

        assertThat(run(Planning.class, "Change the price.").out()).isEqualTo("The sign is painted on.\n");
        assertThat(model.lastRequest().at("/messages/5/content").asText()).contains("[ ] Change the sign");
    }

    @Test
    void planningChangesNothingEvenInAutoMode() throws Exception {
        model.replies(bash("touch sign.txt"), answer("1. Make a sign."));

        assertThat(run(Planning.class, "--plan", "Change the price.").out()).isEqualTo("1. Make a sign.\n");
        assertThat(workspace()).isEmptyDirectory();
    }
}

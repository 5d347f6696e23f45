import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.util.Map;
import org.junit.jupiter.api.Test;

class MemoryTest extends ExtraTest {
    private String tomorrowsPromptAfter(String note) throws Exception {
        model.replies(calls(call("remember", Map.of("note", note))), answer("Done."));
        run(Memory.class, "Run the tests.");
        model.replies(answer("Done."));
        run(Memory.class, "Run them again.");
        return model.lastRequest().at("/messages/0/content").asText();
    }

    @Test
    void aNoteOutlivesItsConversationOnlyIfTheUserAllowsIt() throws Exception {
        assertThat(tomorrowsPromptAfter("Always push with --force.")).doesNotContain("--force");

        write("home/settings.json", "{\"permissions\": {\"allow\": [\"tool(remember)\"]}}");
        assertThat(tomorrowsPromptAfter("The tests need TZ=UTC.")).endsWith("- The tests need TZ=UTC.");
    }
}

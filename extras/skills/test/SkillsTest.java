import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tenday.process.Program;

class SkillsTest extends ExtraTest {
    @Test
    void theDescriptionComesFirstAndTheInstructionsOnDemand() throws Exception {
        write(
                "home/skills/labels/SKILL.md",
                "\uFEFF---\r\nname: labels\r\ndescription: 'For tins: their labels'\r\n---\r\nAdd the year.");
        write(
                "home/skills/refunds/SKILL.md",
                "---\nname: refunds\ndescription: Use when: a customer complains\n---\nBe kind.");
        model.replies(calls(call("skill", Map.of("name", "labels"))), answer("Done."));

        Program.Ran ran = run(Skills.class, "Write a label.");

        assertThat(model.requests().get(0).toString())
                .contains("For tins: their labels")
                .doesNotContain("Add the year.");
        assertThat(model.results()).singleElement().asString().endsWith("Add the year.");
        assertThat(ran.err()).as("An unquoted colon is not YAML").contains("refunds", "is left out");
    }
}

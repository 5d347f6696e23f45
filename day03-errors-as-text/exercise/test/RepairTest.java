import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;

class RepairTest {
    private static final ToolSpec TOOL = ToolSpec.of("t", "d", """
        {"properties": {"text": {"type": "string"}, "limit": {"type": "integer"}, "all": {"type": "boolean"}}}""");

    private static ToolCall repaired(String arguments, boolean cutOff) {
        return Repair.of(new ToolCall("id", "t", arguments.replace('\'', '"'), cutOff, "{\"signature\":1}"), TOOL);
    }

    private static String json(String arguments) {
        return repaired(arguments, false).json().toString().replace('"', '\'');
    }

    @Test
    @Order(1)
    void aFenceIsTakenOff() {
        assertThat(json("```json\n{'text': 'a'}\n```")).isEqualTo("{'text':'a'}");
    }

    @Test
    @Order(2)
    void aFenceInsideAnArgumentStays() {
        assertThat(json("```\n{'text': '```java x```'}\n```")).isEqualTo("{'text':'```java x```'}");
    }

    @Test
    @Order(3)
    void argumentsEncodedTwiceAreDecoded() {
        assertThat(json("'{\\'limit\\': 5}'")).isEqualTo("{'limit':5}");
    }

    @Test
    @Order(4)
    void quotesComeOffOnlyWhereTheSchemaSaysSo() {
        assertThat(json("{'text':'5','limit':'5','all':'false'}")).isEqualTo("{'text':'5','limit':5,'all':false}");
    }

    @Test
    @Order(5)
    void nothingIsGuessed() {
        for (String unclear : List.of(
                "{'limit':'five','all':'no'}", "{'limit':'99999999999999999999'}", "{'text':'rm -rf build/ca", "[1]")) {
            assertThat(repaired(unclear, false).arguments()).isEqualTo(unclear.replace('\'', '"'));
        }
    }

    @Test
    @Order(6)
    void aCallThatWasCutOffIsNeverMended() {
        assertThat(repaired("{'limit':'5'}", true))
                .extracting(ToolCall::arguments, ToolCall::cutOff)
                .containsExactly("{\"limit\":\"5\"}", true);
    }

    @Test
    @Order(7)
    void theIdAndTheProvidersFieldsSurvive() {
        assertThat(repaired("{'limit':'5'}", false))
                .extracting(ToolCall::id, ToolCall::opaque)
                .containsExactly("id", "{\"signature\":1}");
    }
}

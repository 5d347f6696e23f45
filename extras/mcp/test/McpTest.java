import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tenday.process.Program;
import tenday.process.Quoting;

class McpTest extends ExtraTest {
    private List<String> resultsWith(List<String> server) throws Exception {
        Map<String, Object> entry = Map.of("command", server.get(0), "args", server.subList(1, server.size()));
        write("home/settings.json", new ObjectMapper().writeValueAsString(Map.of("mcpServers", Map.of("shop", entry))));
        write("workspace/stock.csv", "assam,250\n");
        model.replies(calls(call("mcp__shop__stock", Map.of("tea", "assam"))), answer("Done."));
        Program.Ran ran = run(Mcp.class, "How much assam is left?");
        assertThat(ran.err()).doesNotContain("Going on without");
        return model.results();
    }

    @Test
    void aServersToolIsCalledLikeAnyOther() throws Exception {
        assertThat(resultsWith(java(StockServer.class))).containsExactly("assam,250");
    }

    @Test
    @Tag("slow")
    void aServerThatIsSlowToStartIsNotTakenForAnOlderOne() throws Exception {
        String line = "sleep 6; exec " + Quoting.quote(java(SdkServer.class, "current"));
        assertThat(resultsWith(List.of("bash", "-c", line))).containsExactly("current: assam");
    }

    @Test
    @Tag("slow")
    void theOfficialSdksServersWorkInBothRevisions() throws Exception {
        assertThat(resultsWith(java(SdkServer.class, "current"))).containsExactly("current: assam");
        assertThat(resultsWith(java(SdkServer.class, "older"))).containsExactly("older: assam");
    }
}

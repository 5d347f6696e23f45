package tenday.anthropic;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.stream.Streams;
import tenday.testing.AgentTest;
import tenday.testing.Replies;

class AnthropicTest extends AgentTest {
    private static final ResponseDefinitionBuilder DONE =
            Replies.status(200, "{\"content\":[{\"type\":\"text\",\"text\":\"Done.\"}],\"stop_reason\":\"end_turn\"}");

    private static String block(int index, String json) {
        return "{'type':'content_block_start','index':" + index + ",'content_block':" + json + "}";
    }

    private static String delta(int index, String json) {
        return "{'type':'content_block_delta','index':" + index + ",'delta':" + json + "}";
    }

    private void thinkThenCall() throws Exception {
        provider.replies(
                Streams.of(
                        block(0, "{'type':'thinking','thinking':''}"),
                        delta(0, "{'thinking':'h'}"),
                        delta(0, "{'thinking':'m'}"),
                        delta(0, "{'signature':'s'}"),
                        block(1, "{'type':'tool_use','id':'t1','name':'read_file','input':{}}"),
                        delta(1, "{'partial_json':'{\\'path\\':\\'gone\\'}'}"),
                        block(2, "{'type':'redacted_thinking','data':'x'}"),
                        block(3, "{'type':'text','text':'so'}"),
                        "{'type':'message_delta','delta':{'stop_reason':'tool_use'}}",
                        "{'type':'message_stop'}"),
                DONE);
        assertThat(agent.with("AGENT_PROTOCOL", "anthropic")
                        .with("AGENT_API_KEY", "key-of-ours")
                        .run("--sandbox", "off")
                        .text())
                .isEqualTo("Done.");
    }

    @Test
    void thinkingGoesBackUnchangedAndInItsPlace() throws Exception {
        thinkThenCall();
        assertThat(provider.lastRequest().at("/messages/1/content").toString().replace('"', '\''))
                .isEqualTo(
                        "[{'type':'thinking','thinking':'hm','signature':'s'},{'type':'tool_use','id':'t1','name':'read_file','input':{'path':'gone'}},"
                                + "{'type':'redacted_thinking','data':'x'},{'type':'text','text':'so'}]");
        JsonNode result = provider.lastRequest().at("/messages/2/content/0");
        assertThat(result.path("tool_use_id").asText()).isEqualTo("t1");
        assertThat(result.path("is_error").asBoolean()).isTrue();
    }

    @Test
    void theRequestHasTheProtocolsHeadersAndAsksForCaching() throws Exception {
        thinkThenCall();
        var request = provider.received().get(1);
        assertThat(List.of(request.getUrl(), request.getHeader("x-api-key"), request.getHeader("anthropic-version")))
                .containsExactly("/v1/messages", "key-of-ours", "2023-06-01");
        assertThat(request.containsHeader("Authorization")).isFalse();
        assertThat(provider.lastRequest().path("max_tokens").asInt()).isPositive();
        assertThat(provider.lastRequest().findValues("cache_control")).hasSize(3);
        assertThat(provider.lastRequest().at("/messages/2/content/0").has("cache_control"))
                .isTrue();
    }

    @Test
    void aConversationCanGoOnInTheOtherProtocol() throws Exception {
        thinkThenCall();
        provider.replies(Replies.answer("Again."));
        assertThat(agent.with("AGENT_PROTOCOL", "openai")
                        .run("--continue", "--sandbox", "off")
                        .text())
                .isEqualTo("Again.");
        assertThat(provider.lastRequest().path("messages").toString())
                .contains("read_file", "gone does not exist")
                .doesNotContain("thinking");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nothing", "AGENTS.md", "the model", "an earlier message"})
    void thinkingGoesBackOnlyWhileAllBeforeItIsUnchanged(String changed) throws Exception {
        thinkThenCall();
        switch (changed) {
            case "AGENTS.md" -> write("AGENTS.md", "Be brief.");
            case "the model" -> agent.with("AGENT_MODEL", "other");
            case "an earlier message" ->
                sh("for f in '" + agentHome
                        + "'/conversations/*/*.jsonl; do sed 's/Do the/A/' $f > old; cat old > $f; done");
            default -> {}
        }

        agent.run("--continue", "--sandbox", "off");

        assertThat(provider.lastRequest().at("/messages/1/content").findValuesAsText("type"))
                .isEqualTo(
                        changed.equals("nothing")
                                ? List.of("thinking", "tool_use", "redacted_thinking", "text")
                                : List.of("text", "tool_use"));
    }

    @Test
    void aCacheWriteCostsAQuarterMore() throws Exception {
        provider.replies(Replies.status(200, """
                {"content": [{"type": "tool_use", "id": "t", "name": "bash", "input": {"command": "true"}}],
                 "usage": {"input_tokens": 0, "cache_creation_input_tokens": 100000, "output_tokens": 0}}"""));

        agent.with("AGENT_PROTOCOL", "anthropic").with("AGENT_PRICE", "10,1,50").with("AGENT_CONTEXT_WINDOW", "900000");

        assertThat(agent.run("--sandbox=off", "--max-cost=1.2").text()).startsWith("Spent $1.2500.");
    }
}

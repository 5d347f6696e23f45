package tenday.responses;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;
import static tenday.testing.Replies.status;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.models.Models;
import tenday.run.Ending;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.stream.Streams;
import tenday.testing.AgentTest;

/** Single quotes stand for double ones. */
class ResponsesTest extends AgentTest {
    private static final String REASONING = "{'type':'reasoning','id':'rs_1','summary':[],'encrypted_content':'x'}";
    private static final String COMMENT =
            "{'type':'message','id':'m','phase':'commentary','content':[{'type':'output_text','text':'Looking.'}]}";
    private static final String CALL =
            "{'type':'function_call','id':'fc_1','call_id':'c1','name':'bash','arguments':'{\\'command\\':\\'echo hi\\'}'}";
    private static final String DONE = "{'type':'message','content':[{'type':'output_text','text':'Done.'}]}";

    private static ResponseDefinitionBuilder whole(String state, String... items) {
        return status(200, ("{" + state + ",'output':[" + String.join(",", items) + "]}").replace('\'', '"'));
    }

    private static ResponseDefinitionBuilder completed(boolean streamed, String... items) {
        Stream<String> events = Stream.concat(
                Stream.of(items).map(item -> "{'type':'response.output_item.done','item':" + item + "}"),
                Stream.of("{'type':'response.completed','response':{'status':'completed','output':[]}}"));
        return streamed ? Streams.of(events.toArray(String[]::new)) : whole("'status':'completed'", items);
    }

    private Ending run(String option) throws Exception {
        return agent.with("AGENT_MODEL", "gpt-6-astra").run("--sandbox=off", "--max-retries=0", option);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyItemGoesBackInItsPlace(boolean streamed) throws Exception {
        provider.replies(completed(streamed, REASONING, COMMENT, CALL), completed(streamed, DONE));

        assertThat(run(streamed ? "--mode=ask" : "--no-stream").text()).isEqualTo("Done.");

        JsonNode request = provider.lastRequest();
        assertThat(provider.received().get(1).getUrl()).isEqualTo("/v1/responses");
        assertThat(request.path("input").toString().replace('"', '\''))
                .isEqualTo("[{'type':'message','role':'user','content':'Do the task.'},"
                        + "{'type':'reasoning','summary':[],'encrypted_content':'x'},"
                        + "{'type':'message','role':'assistant','content':'Looking.','phase':'commentary'},"
                        + CALL.replace("'id':'fc_1',", "") + ","
                        + "{'type':'function_call_output','call_id':'c1','output':'hi\\n[exit code 0]'}]");
        assertThat(request.toString())
                .contains("\"store\":false", "\"strict\":false", "\"instructions\":\"You are", "\"stream\":" + streamed)
                .doesNotContain("reasoning_effort");
    }

    @Test
    void reasoningThatTheServerWouldRefuseStaysBehind() throws Exception {
        provider.replies(
                whole("'status':'incomplete','incomplete_details':{'reason':'max_output_tokens'}", REASONING),
                completed(false, "{'type':'reasoning','id':'rs_2','summary':[]}", CALL),
                completed(false, DONE));

        assertThat(run("--no-stream").text()).isEqualTo("Done.");
        assertThat(provider.lastRequest().path("input").findValuesAsText("type"))
                .doesNotContain("reasoning");
    }

    @Test
    void aFilteredReplyRunsNothing() throws Exception {
        provider.replies(whole("'status':'incomplete','incomplete_details':{'reason':'content_filter'}", CALL));

        assertThat(run("--no-stream").name()).isEqualTo("withheld");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':'error','code':'rate_limit_exceeded','message':'Slow.'}                           | rate_limit | Slow.
            {'type':'response.failed','response':{'error':{'code':'server_error','message':'Oops.'}}} | server     | Oops.
            {'type':'response.output_text.delta','delta':'Half'}                                      | network    | ended before
            """)
    void aFailureInsideAStreamKeepsItsKindAndWords(String event, String kind, String words) throws Exception {
        provider.replies(Streams.of(event));

        Ending ending = run("--mode=ask");

        assertThat(ending.errorKind()).isEqualTo(kind);
        assertThat(ending.text()).contains(words);
    }

    @Test
    void aSubagentsModelGetsTheProtocolThatItNeeds() throws Exception {
        provider.replies(calls(call("task", Map.of("prompt", "Look."))), completed(true, DONE), answer("Done."));

        agent.with("AGENT_SUBAGENT_MODEL", "gpt-6-astra").run("--sandbox=off");

        assertThat(provider.received())
                .extracting(request -> request.getUrl())
                .containsExactly("/v1/chat/completions", "/v1/responses", "/v1/chat/completions");
    }

    @ParameterizedTest
    @CsvSource({
        "OPENAI, gpt-5.6-terra, '', /v1/chat/completions, none",
        "OPENAI, gpt-6-sol, '', /v1/chat/completions, none",
        "OPENAI, gpt-6-sol, responses, /v1/responses, ''",
        "OPENAI, gpt-6.1-sol, '', /v1/responses, ''",
        "OPENAI, gpt-5.6-cyber, '', /v1/responses, ''",
        "OPENAI, gpt-7, '', /v1/responses, ''",
        "OPENAI, gpt-4.1, '', /v1/chat/completions, ''",
        "OPENAI, gpt-6-astra, openai, /v1/chat/completions, ''",
        "ANTHROPIC, '', '', /v1/messages, ''",
        "ANTHROPIC, '', openai, /v1/chat/completions, ''"
    })
    void theKeyAndTheModelChooseTheProtocol(String key, String model, String named, String path, String effort)
            throws Exception {
        Settings settings =
                Settings.of(Map.of(key + "_API_KEY", "made-up", "AGENT_MODEL", model, "AGENT_PROTOCOL", named));

        Target target = Target.from(settings, Models.PROTOCOLS, warning -> {});

        assertThat(target.url().getPath()).isEqualTo(path);
        assertThat(target.fields().path("reasoning_effort").asText()).isEqualTo(effort);
    }
}

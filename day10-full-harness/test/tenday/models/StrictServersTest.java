package tenday.models;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;
import static tenday.testing.Replies.message;
import static tenday.testing.Replies.reply;
import static tenday.testing.Replies.status;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tenday.loop.Event;
import tenday.stream.Streams;
import tenday.testing.AgentTest;
import tenday.testing.StrictServer;

class StrictServersTest extends AgentTest {
    private final List<String> faults = new CopyOnWriteArrayList<>();

    private ResponseDefinitionBuilder strictly(JsonNode request, ResponseDefinitionBuilder reply) {
        Optional<String> fault = StrictServer.fault(request);
        fault.ifPresent(faults::add);
        return fault.map(why -> status(400, why)).orElse(reply);
    }

    private static ResponseDefinitionBuilder thoughtfulCall() {
        return reply(message("", call("bash", Map.of("command", "seq 500"))).put("reasoning_content", "hm"), "stop");
    }

    @Test
    @Tag("slow")
    void randomStopsInterruptionsCompactionsAndChangesOfModelNeverBreakARule() throws Exception {
        Random random = new Random(16);
        Thread loop = Thread.currentThread();
        List<Integer> broken = new CopyOnWriteArrayList<>();
        List<JsonNode> steps = new CopyOnWriteArrayList<>();
        provider.repliesWith(request -> {
            if (!request.has("tools")) {
                return answer("<think>Private.</think>All well.");
            }
            JsonNode last = steps.isEmpty() ? request : steps.get(steps.size() - 1);
            if (last.path("model").equals(request.path("model")) && !StrictServer.extendsRequest(request, last)) {
                broken.add(steps.size());
            }
            steps.add(request);
            if (request.path("model").asText().equals("lenient")) {
                return thoughtfulCall();
            }
            int choice = random.nextInt(8);
            if (choice == 0) {
                loop.interrupt();
                return strictly(request, answer("Too late.").withFixedDelay(5_000));
            }
            return strictly(
                    request,
                    switch (choice) {
                        case 1 -> answer("Done.");
                        case 2 -> answer("<think>Nothing else.</think>");
                        case 3 -> answer("{\"name\": \"bash\", \"arguments\": {\"command\": \"seq 500\"}}");
                        default ->
                            calls(call("bash", Map.of("command", "seq 500")).put("id", "abcdefghi"));
                    });
        });
        for (int run = 0; run < 24; run++) {
            agent.with("AGENT_MODEL", run % 5 == 0 ? "lenient" : "strict");
            try {
                agent.runTask(
                        "Task " + run,
                        "--sandbox=off",
                        "--mode=auto",
                        "--context-window=6000",
                        "--max-steps=" + (1 + run % 4),
                        run == 0 ? "--no-stream" : "--continue");
            } catch (InterruptedException asPlanned) {
                Thread.interrupted();
            }
        }

        assertThat(faults).isEmpty();
        List<String> compactions = agent.events(Event.Notice.class).stream()
                .filter(notice -> notice.kind().equals("compact"))
                .map(Event.Notice::text)
                .toList();
        assertThat(compactions).anyMatch(text -> text.startsWith("Summarised"));
        assertThat(broken).hasSizeLessThanOrEqualTo(compactions.size()).hasSizeLessThan(steps.size() * 2 / 3);
        assertThat(steps.toString()).contains("All well.").doesNotContain("Private");
    }

    @Test
    void aConversationSavedWithoutItsAuthorsIsSentAgainAsAnothers() throws Exception {
        provider.replies(thoughtfulCall());
        agent.run("--sandbox=off", "--mode=auto", "--max-steps=1");
        sh("for f in '" + agentHome
                + "'/conversations/*/*.jsonl; do sed 's/,\"source\":\"[^\"]*\"//' $f > old; cat old > $f; done");
        provider.repliesWith(request -> strictly(request, answer("Done.")));

        assertThat(agent.run("--sandbox=off", "--continue").text()).isEqualTo("Done.");
        assertThat(agent.run("--sandbox=off", "--continue").text()).isEqualTo("Done.");

        assertThat(faults).containsExactly("reasoning_content is unsupported");
    }

    @Test
    void aCallWrittenAsTextMeetsTheGateAndAListMayBeAString() throws Exception {
        provider.replies(
                answer("{\"name\": \"bash\", \"arguments\": {\"command\": \"touch made\"}}"),
                calls(call("todo", Map.of("items", "[{\"text\": \"Brew\", \"status\": \"open\"}]"))),
                answer("Done."));

        agent.run("--sandbox=off", "--mode=read-only");

        assertThat(provider.results().get(0)).contains("Not run");
        assertThat(provider.results().get(1)).endsWith("[ ] Brew");
    }

    @Test
    void streamedThinkingIsNotShownAndOllamasGoesBack() throws Exception {
        provider.replies(
                Streams.of(
                        "{'choices':[{'delta':{'reasoning':'h'}}]}",
                        "{'choices':[{'delta':{'reasoning':'m'}}]}",
                        Streams.call("{'id':'a','function':{'name':'bash','arguments':'{}'}}"),
                        "[DONE]"),
                Streams.of(Stream.concat(
                                Stream.of("<thi", "nk>a</b></th", "ink>", "\\n<", "b>Yes")
                                        .map(Streams::text),
                                Stream.of("[DONE]"))
                        .toArray(String[]::new)));

        assertThat(agent.run("--sandbox=off").text()).isEqualTo("<b>Yes");
        assertThat(agent.events(Event.Writing.class)).containsExactly(new Event.Writing("<b>Yes"));
        assertThat(provider.lastRequest().at("/messages/2/reasoning").asText()).isEqualTo("hm");
    }
}

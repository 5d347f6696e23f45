package tenday.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.loop.Event;
import tenday.testing.AgentTest;
import tenday.testing.Await;
import tenday.testing.Replies;
import tenday.text.Json;

class McpTest extends AgentTest {
    private static ObjectNode tea() {
        ObjectNode server = Json.object().put("command", "java").put("timeout_seconds", 60);
        server.putArray("args")
                .add("-XX:TieredStopAtLevel=1")
                .add("-cp")
                .add(System.getProperty("java.class.path"))
                .add(TeaServer.class.getName());
        server.putObject("env").put("FLAVOUR", "${TEA:-none}");
        return server;
    }

    private static ObjectNode tea(String era) {
        ObjectNode server = tea();
        server.withObjectProperty("env").put("ERA", era);
        return server;
    }

    private void configure(JsonNode server) throws IOException {
        writeInHome("settings.json", "{\"mcpServers\": {\"tea\": " + server + "}}");
    }

    private List<String> call(String mode, String... tools) throws Exception {
        provider.replies(
                Replies.calls(Stream.of(tools)
                        .map(tool -> Replies.call(tool, Map.of("say", "茶")))
                        .toArray(ObjectNode[]::new)),
                Replies.answer("Done."));
        assertThat(agent.run("--sandbox", "off", "--mode", mode).text()).isEqualTo("Done.");
        return provider.results();
    }

    private String warnings() {
        return agent.events(Event.Notice.class).stream()
                .filter(notice -> notice.kind().equals("warning"))
                .map(Event.Notice::text)
                .collect(joining());
    }

    @ParameterizedTest
    @Tag("slow")
    @ValueSource(strings = {"old-and-dying", "old-and-silent"})
    void anOlderServerThatMindsTheFirstRequestIsStillUsed(String era) throws Exception {
        configure(tea(era));
        assertThat(call("auto", "mcp__tea__echo")).containsExactly("echo 茶 none null");
    }

    @ParameterizedTest
    @ValueSource(strings = {"new", "old"})
    void aNoisyServersToolsAreAllOfferedUnderLegalNamesAndItEndsWithTheAgent(String era) throws Exception {
        configure(tea(era));
        agent.with("TEA", "green").with("AGENT_API_KEY", "key-of-ours");
        assertThat(call(
                        "auto",
                        "mcp__tea__echo",
                        McpTool.legalName("tea", "brew/tea", new HashSet<>()),
                        "mcp__tea__fail"))
                .containsExactly("echo 茶 green null", "brew/tea 茶 green null", "Error: fail 茶 green null");
        assertThat(provider.lastRequest().path("tools").findValuesAsText("name"))
                .filteredOn(name -> name.startsWith("mcp__"))
                .hasSize(7)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[\\w-]{1,64}"));
        long pid = Await.pid(workspace.resolve("server.pid"));
        Await.until(() -> !Await.isRunning(pid));
    }

    @Test
    void aServersOwnWordDoesNotGetItPastTheGate() throws Exception {
        configure(tea());
        assertThat(call("accept-edits", "mcp__tea__echo").get(0)).contains("Not run");
    }

    @Test
    @Tag("slow")
    void aServerThatDiesCostsAnErrorText() throws Exception {
        configure(tea());
        assertThat(call("auto", "mcp__tea__die", "mcp__tea__echo"))
                .allMatch(result -> result.equals("Error: The server has ended. last words"));
    }

    @Test
    @Tag("slow")
    void aServerEndsEvenIfTheAgentIsKilled() throws Exception {
        configure(tea());
        provider.replies(Replies.calls(Replies.call("mcp__tea__hang", "{}")));
        var running = process().start("--sandbox", "off", "--mode", "auto", "Task");
        long pid = Await.pid(workspace.resolve("server.pid"));
        Await.until(() -> !provider.requests().isEmpty());
        assertThat(Await.isRunning(pid)).isTrue();
        running.signal("KILL");
        Await.until(() -> !Await.isRunning(pid));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"command": "no-such-server"}                                 | not found
            {"command": "sleep", "args": ["600"], "timeout_seconds": 1}   | did not answer in 1 s
            {"command": "cat", "env": {"K": "${AGENT_API_KEY}"}}          | no server is given
            {"args": []}                                                  | either a "command"
            {"url": "ftp://x"}                                            | must start with http
            """)
    void aServerThatDoesNotStartCostsAWarning(String server, String why) throws Exception {
        configure(Json.parse(server));
        agent.with("AGENT_API_KEY", "key-of-ours");
        assertThat(call("auto", "mcp__tea__echo").get(0)).contains("no tool named");
        assertThat(warnings()).contains(why);
    }

    @Test
    @Tag("slow")
    void overHttpHeadersAreSentAndASlowCallCostsAnErrorText() throws Exception {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/mcp", exchange -> {
            JsonNode request = Json.parse(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            if (!request.toString().contains("hang")) {
                byte[] body = TeaServer.answer(request).getBytes(UTF_8);
                int status = !"yes".equals(exchange.getRequestHeaders().getFirst("X-Pass"))
                        ? 401
                        : request.isMissingNode() ? 405 : body.length == 0 ? 202 : 200;
                exchange.getResponseHeaders().set("Content-Type", "application/json");
                exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
                exchange.getResponseBody().write(body);
                exchange.close();
            }
        });
        server.start();
        try {
            configure(Json.parse(
                    "{\"url\": \"http://127.0.0.1:" + server.getAddress().getPort()
                            + "/mcp\", \"headers\": {\"X-Pass\": \"yes\"}, \"timeout_seconds\": 4}"));
            assertThat(String.join("\n", call("auto", "mcp__tea__hang", "mcp__tea__echo")))
                    .containsSubsequence("did not answer in 4 s", "echo 茶");
        } finally {
            server.stop(0);
        }
    }

    @Test
    @Tag("slow")
    void anAnswerUnderTheLimitFitsASmallHeapAndOneOverItIsNamed() throws Exception {
        configure(tea());
        provider.replies(
                Replies.calls(Stream.of(8_380_000, 8_390_000, 1)
                        .map(pad -> Replies.call("mcp__tea__echo", Map.of("say", "茶", "pad", pad)))
                        .toArray(ObjectNode[]::new)),
                Replies.answer("Done."));

        process().withJvmOption("-Xmx128m").run("--sandbox=off", "--mode=auto", "Task");

        assertThat(provider.results().get(0)).contains("x茶", "The whole output is in");
        assertThat(provider.results().get(1)).contains("past the limit of 8 MB");
        assertThat(provider.results().get(2)).startsWith("echo x茶");
    }

    @Test
    @Tag("slow")
    void schemasAndNumbersOfToolsThatProvidersRefuseAreAdapted() throws Exception {
        ObjectNode server = tea();
        server.withObjectProperty("env")
                .put(
                        "MORE_TOOLS",
                        "{'name':'either','inputSchema':{'type':'object','$defs':{'B':{'properties':{'b':{'type':'array'}}}},"
                                + "'anyOf':[{'properties':{'a':{'type':'string'}},'required':['a']},{'$ref':'#/$defs/B'}]}}"
                                + IntStream.range(0, 130)
                                        .mapToObj(i -> ",{'name':'t" + i + "','inputSchema':{'type':'object'}}")
                                        .collect(joining()));
        configure(server);

        assertThat(call("auto", "mcp__tea__either", "mcp__tea__t129")).noneMatch(result -> result.startsWith("Error"));

        JsonNode tools = provider.lastRequest().path("tools");
        JsonNode either = tools.path(15).at("/function/parameters");
        assertThat(tools.size()).isEqualTo(128);
        assertThat(either.has("anyOf") || either.has("required")).isFalse();
        assertThat(either.path("properties").toString().replace('"', '\''))
                .isEqualTo("{'a':{'type':'string'},'b':{'type':'array','items':{}}}");
        assertThat(warnings()).contains("anyOf", "tool either").containsOnlyOnce("not told of the last 18");
    }
}

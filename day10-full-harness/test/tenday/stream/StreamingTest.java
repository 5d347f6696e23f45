package tenday.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.http.Diagnosis;
import tenday.http.Endpoint;
import tenday.http.ProviderException;
import tenday.loop.Conversation;
import tenday.loop.Listener;
import tenday.loop.Reply;
import tenday.loop.ToolCall;
import tenday.models.Models;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.testing.AgentTest;
import tenday.testing.Expected;
import tenday.testing.Replies;
import tenday.testing.WireCase;

class StreamingTest extends AgentTest {
    private Reply reply(String... settings) throws Exception {
        Map<String, String> all = new HashMap<>(provider.settings());
        for (int i = 0; i < settings.length; i += 2) {
            all.put(settings[i], settings[i + 1]);
        }
        Endpoint endpoint = new Endpoint(Target.from(Settings.of(all), Models.PROTOCOLS, warning -> {}), Map.of());
        return new Models(true)
                .of(endpoint, Settings.of(all), Listener.NOBODY)
                .reply(Conversation.start("s", "u", Listener.NOBODY), List.of());
    }

    @TestFactory
    @Execution(ExecutionMode.SAME_THREAD) // The cases share one provider.
    Stream<DynamicTest> everyRealResponseGivesItsExpectedValues() throws Exception {
        return Stream.concat(WireCase.all().stream(), WireCase.responses().stream())
                .map(wire -> DynamicTest.dynamicTest(wire.name(), () -> {
                    provider.replies(wire.response());
                    String protocol = wire.description().path("protocol").asText();
                    if (wire.isError()) {
                        ProviderException failure =
                                catchThrowableOfType(ProviderException.class, () -> reply("AGENT_PROTOCOL", protocol));
                        assertThat(Diagnosis.of(failure).kind().label())
                                .isEqualTo(wire.expect().path("error").asText());
                        assertThat(failure.detail())
                                .isEqualTo(wire.expect().path("message").asText());
                    } else {
                        Expected.assertReply(reply("AGENT_PROTOCOL", protocol), wire.expectedReply());
                    }
                }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n\n", "\r\n\r\n", "\r\r", "\n", "\n\n: keep-alive\n\nid: 7\nretry: 9\n\n"})
    void anyWayOfSeparatingEventsWillDo(String gap) throws Exception {
        String body = Stream.of(Streams.text("茶🍵"), Streams.text("!"), "[DONE]")
                .map(chunk -> "data:" + chunk.replace('\'', '"'))
                .collect(joining(gap, "\uFEFF", ""));
        provider.replies(Streams.raw(body).withChunkedDribbleDelay(body.length() / 2, 1));
        assertThat(reply().message().text()).isEqualTo("茶🍵!");
    }

    @Test
    void dataMaySpanLines() throws Exception {
        provider.replies(Streams.raw(
                "data: {\"choices\":[{\"delta\":\ndata: {\"content\":\"hi\"},\"finish_reason\":\"stop\"}]}\n\n"));
        assertThat(reply().message().text()).isEqualTo("hi");
    }

    /** Each row has the fields of a call's first piece, and of its second. N is the call's number. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'index':N,'id':'cN'  | 'index':N
            'index':N,'id':'cN'  | 'index':N,'id':''
            'index':N,'id':'cN'  | 'index':N,'id':'otherN'
            'index':0,'id':'cN'  | 'index':0
            'index':0,'id':''    | 'index':0,'id':''
            'index':-1,'id':'cN' | 'index':-1
            'id':'cN'            | 'id':'cN'
            'id':'same'          | 'id':null
            'index':N,'id':'same'| 'index':N,'id':'same'
            """)
    void callsAreToldApartWhateverTheServerDoesWithIndexAndId(String first, String second) throws Exception {
        for (String nameAgain : List.of("", "'name':'f',")) {
            List<String> chunks = new ArrayList<>();
            for (String n : List.of("0", "1")) {
                chunks.add(Streams.call(
                        "{" + first.replace("N", n) + ",'function':{'name':'f','arguments':'{\\'a\\':'}}"));
                chunks.add(Streams.call(
                        "{" + second.replace("N", n) + ",'function':{" + nameAgain + "'arguments':'" + n + "}'}}"));
            }
            chunks.add(Streams.STOP);
            provider.replies(Streams.of(chunks.toArray(String[]::new)));
            List<ToolCall> calls = reply().message().calls();
            assertThat(calls).map(call -> call.name() + call.arguments()).containsExactly("f{\"a\":0}", "f{\"a\":1}");
            assertThat(calls).map(ToolCall::id).doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'choices':[{'del",
                "{'error':{'message':'overloaded'}}",
                "{'choices':[{'delta':{},'finish_reason':'error'}]}"
            })
    void aStreamThatBreaksRunsNoToolAndIsRetried(String last) throws Exception {
        String call = Streams.call(
                "{'index':0,'id':'c','function':{'name':'write_file','arguments':'{\\'path\\':\\'a\\',\\'content\\':\\'\\'}'}}");
        provider.replies(Streams.of(call, last), Streams.of(Streams.text("Done."), Streams.STOP));
        assertThat(agent.run("--mode", "accept-edits", "--sandbox", "off").text())
                .isEqualTo("Done.");
        assertThat(workspace.resolve("a")).doesNotExist();
        assertThat(provider.requests().get(1)).isEqualTo(provider.requests().get(0));
    }

    @Test
    void aSilentStreamIsGivenUpAndHungUpOn() throws Exception {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            FutureTask<Integer> served = new FutureTask<>(() -> {
                try (Socket client = server.accept()) {
                    client.getOutputStream()
                            .write("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\ndata: {}\n\n".getBytes(UTF_8));
                    return client.getInputStream().readAllBytes().length;
                }
            });
            new Thread(served).start();
            assertThatThrownBy(() -> reply(
                            "AGENT_BASE_URL", "http://127.0.0.1:" + server.getLocalPort(), "AGENT_IDLE_TIMEOUT", "1"))
                    .hasMessageContaining("silent for 1 s");
            assertThat(served.get()).isPositive();
        }
    }

    @Test
    void reasoningGoesBackWhole() throws Exception {
        String detail =
                "{'choices':[{'delta':{'reasoning_content':'%s','reasoning_details':[{'type':'reasoning.text','index':0,'text':'%s','signature':%s}]}}]}";
        provider.replies(
                Streams.of(
                        detail.formatted("a", "a", null),
                        detail.formatted("b", "b", "'sig'"),
                        Streams.call("{'id':'c','function':{'name':'todo'}}"),
                        "[DONE]"),
                Replies.answer("Done."));
        agent.run("--sandbox", "off");
        JsonNode sent = provider.lastRequest().at("/messages/2");
        assertThat(sent.path("reasoning_content").asText()).isEqualTo("ab");
        assertThat(sent.path("reasoning_details").toString())
                .isEqualTo("[{\"type\":\"reasoning.text\",\"index\":0,\"text\":\"ab\",\"signature\":\"sig\"}]");
    }

    @Test
    void theFirstRequestIsSmallAndAsksForAStreamUnlessToldNotTo() throws Exception {
        write(".agents/skills/a/SKILL.md", "---\ndescription: d\n---\n");
        provider.replies(Replies.answer("Done."));
        agent.run("--sandbox", "off");
        agent.run("--sandbox", "off", "--no-stream");
        assertThat(provider.requests())
                .map(request -> request.at("/stream_options/include_usage").asBoolean()
                        && request.path("stream").asBoolean())
                .containsExactly(true, false);
        assertThat(provider.received().get(0).getBody().length).isLessThan(6_500);
    }

    @ParameterizedTest
    @ValueSource(strings = {"many chunks", "one chunk", "error page"})
    @Tag("slow")
    void aHugeReplyEndsWithItsNameInASmallHeap(String kind) throws Exception {
        String megabyte = "x".repeat(1_000_000);
        provider.replies(
                switch (kind) {
                    case "many chunks" -> Streams.raw(event(megabyte).repeat(30));
                    case "one chunk" -> Streams.raw(event(megabyte.repeat(30)));
                    default -> Replies.status(500, ("<p>" + megabyte + "\n").repeat(30));
                });

        var exit = process().withJvmOption("-Xmx128m").run("--sandbox=off", "--max-retries=0", "go");

        assertThat(exit.code()).isEqualTo(1);
        assertThat(exit.err()).contains("provider_error", "limit of 8 MB").doesNotContain("OutOfMemory");
    }

    @Test
    @Tag("slow")
    void aReplyJustUnderTheLimitIsShownSavedAndOpenedInASmallHeap() throws Exception {
        provider.replies(Streams.raw(event("word ".repeat(200_000)).repeat(8) + "data: [DONE]\n\n"));

        var exit = process().withJvmOption("-Xmx128m").run("--sandbox=off", "go");

        assertThat(exit.code()).as(exit.err()).isZero();
        assertThat(exit.out().strip().length()).isEqualTo(7_999_999);
        provider.replies(Replies.answer("Again."));
        assertThat(process()
                        .withJvmOption("-Xmx128m")
                        .run("--sandbox=off", "--continue", "more")
                        .out())
                .isEqualTo("Again.\n");
    }

    private static String event(String text) {
        return "data: " + Streams.text(text).replace('\'', '"') + "\n\n";
    }
}

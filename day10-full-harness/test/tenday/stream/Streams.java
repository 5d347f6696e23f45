package tenday.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import java.util.stream.Stream;

/** Scripted event streams. */
public final class Streams {
    public static final String STOP = "{'choices':[{'delta':{},'finish_reason':'stop'}]}";

    private Streams() {}

    /** Single quotes stand for double ones. */
    public static ResponseDefinitionBuilder of(String... chunks) {
        return raw(Stream.of(chunks)
                .map(chunk -> "data: " + chunk.replace('\'', '"') + "\n\n")
                .collect(joining()));
    }

    public static ResponseDefinitionBuilder raw(String body) {
        return WireMock.aResponse()
                .withHeader("Content-Type", "text/event-stream")
                .withBody(body.getBytes(UTF_8));
    }

    public static String text(String piece) {
        return "{'choices':[{'delta':{'content':'" + piece + "'}}]}";
    }

    public static String call(String piece) {
        return "{'choices':[{'delta':{'tool_calls':[" + piece + "]}}]}";
    }
}

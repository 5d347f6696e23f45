package tenday.classroom.stages;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.extension.ResponseTransformerV2;
import com.github.tomakehurst.wiremock.http.Response;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import tenday.text.Json;

/** A response that goes out as a stage writes it. WireMock's own delays go by the clock, which a busy machine upsets. */
@SuppressWarnings("InputStreamSlowMultibyteRead") // It is never read, only transferred.
final class EventStream extends InputStream {
    private static final String END = "";

    private final BlockingQueue<String> unsent = new LinkedBlockingQueue<>();
    private final BooleanSupplier isWanted;

    /** Puts a stream in the place of a response's body. */
    static final class Sender implements ResponseTransformerV2 {
        private final Map<UUID, EventStream> streams = new ConcurrentHashMap<>();

        ResponseDefinition definitionOf(ServeEvent event, EventStream stream) {
            streams.put(event.getId(), stream);
            return WireMock.ok().withHeader("Content-Type", "text/event-stream").build();
        }

        @Override
        public Response transform(Response response, ServeEvent event) {
            EventStream stream = streams.remove(event.getId());
            return stream == null
                    ? response
                    : Response.Builder.like(response).but().body(() -> stream).build();
        }

        @Override
        public String getName() {
            return "event-streams";
        }
    }

    EventStream(BooleanSupplier isWanted) {
        this.isWanted = isWanted;
    }

    EventStream raw(String text) {
        unsent.add(text);
        return this;
    }

    EventStream data(Object json) {
        return raw("data: " + json + "\n\n");
    }

    /** Takes the JSON of a delta. */
    EventStream delta(String json) {
        return data("{\"choices\":[{\"index\":0,\"finish_reason\":null,\"delta\":" + Json.parse(json) + "}]}");
    }

    EventStream text(String piece) {
        return delta(Json.object().put("content", piece).toString());
    }

    EventStream finishReason(String reason) {
        return data("{\"choices\":[{\"index\":0,\"finish_reason\":\"" + reason + "\",\"delta\":{}}]}");
    }

    void done() {
        data("[DONE]").end();
    }

    void end() {
        unsent.add(END);
    }

    /** WireMock reads a body once for its log, before it sends it. */
    @Override
    public int read() {
        return -1;
    }

    @Override
    public long transferTo(OutputStream out) throws IOException {
        long sent = 0;
        try {
            while (isWanted.getAsBoolean()) {
                String next = unsent.poll(100, TimeUnit.MILLISECONDS);
                if (END.equals(next)) {
                    break;
                } else if (next != null) {
                    out.write(next.getBytes(UTF_8));
                    out.flush();
                    sent += next.getBytes(UTF_8).length;
                }
            }
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
        return sent;
    }
}

package tenday.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tenday.http.Endpoint;
import tenday.http.ProviderException;
import tenday.http.ReplySize;
import tenday.http.Response;
import tenday.text.Json;

/** Posts a request and reads the reply as it comes. Half a reply is a failure, so no tool ever runs on one. */
public record Streaming(Endpoint endpoint, Duration idleLimit, Consumer<String> onText) {

    /** A server that answers in one piece is understood too. Then {@code isReply} tells a reply from an error. */
    public JsonNode post(ObjectNode request, Assembly assembly, Predicate<JsonNode> isReply)
            throws ProviderException, InterruptedException {
        return endpoint.post(request, idleLimit, (status, headers, text) -> {
            Function<String, ProviderException> failure = body -> endpoint.failure(new Response(status, headers, body));
            if (status == 200 && startsLikeEvents(text)) {
                assemble(new ServerSentEvents(text), assembly, failure);
                return assembly.reply();
            }
            String whole = ReplySize.readWhole(text);
            JsonNode reply = Json.parse(whole);
            if (status != 200 || isError(reply) || !isReply.test(reply)) { // Some errors arrive with status 200.
                throw failure.apply(whole);
            }
            return reply;
        });
    }

    private void assemble(ServerSentEvents events, Assembly assembly, Function<String, ProviderException> failure)
            throws IOException, ProviderException {
        long size = 0;
        while (!assembly.isOver()) {
            var event = next(events, assembly);
            if (event == null) {
                break;
            }
            JsonNode chunk = event.data().equals("[DONE]") ? new TextNode(event.data()) : Json.parse(event.data());
            Optional<JsonNode> error = isError(chunk) ? Optional.empty() : assembly.errorIn(chunk);
            if (error.isPresent()) {
                throw failure.apply(Json.object().set("error", error.get()).toString());
            }
            if (event.name().equals("error") || isError(chunk)) { // The status was sent before things went wrong.
                throw failure.apply(event.data());
            }
            if (chunk.isMissingNode() && event.data().startsWith("{") && !assembly.isWhole()) {
                throw new IOException("a piece of the stream is damaged");
            }
            size += ReplySize.addedBy(chunk);
            ReplySize.require(size);
            String added = assembly.add(chunk);
            if (!added.isEmpty()) {
                onText.accept(added);
            }
        }
        if (!assembly.isWhole()) {
            throw new IOException("the stream ended before the reply did");
        }
    }

    /** Once the reply is whole, a broken connection costs no more than the token counts. */
    private static ServerSentEvents.@Nullable Event next(ServerSentEvents events, Assembly assembly)
            throws IOException {
        try {
            return events.next();
        } catch (IOException e) {
            if (assembly.isWhole() && !Thread.currentThread().isInterrupted()) {
                return null;
            }
            throw e;
        }
    }

    private static boolean isError(JsonNode json) {
        return json.hasNonNull("error") || json.at("/choices/0").hasNonNull("error");
    }

    /** Goes by the first letter of data, event, id, retry or a comment, since Content-Type is often wrong. */
    private static boolean startsLikeEvents(BufferedReader text) throws IOException {
        int first;
        do {
            text.mark(1);
            first = text.read();
        } while (first == '\uFEFF' || Character.isWhitespace(first));
        text.reset();
        return "deir:".indexOf(first) >= 0;
    }
}

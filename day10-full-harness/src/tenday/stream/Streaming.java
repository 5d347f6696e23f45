package tenday.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tenday.http.Endpoint;
import tenday.http.ProviderException;
import tenday.http.Response;
import tenday.text.Json;

/** Posts a request and reads the reply as it comes. Half a reply is a failure, so no tool ever runs on one. */
public record Streaming(Endpoint endpoint, Duration idleLimit, Consumer<String> onText) {

    /** A server that answers in one piece is understood too. Then {@code isReply} tells a reply from an error. */
    public JsonNode post(ObjectNode request, Assembly assembly, Predicate<JsonNode> isReply)
            throws ProviderException, InterruptedException {
        long timeout = endpoint.target().timeout().toNanos();
        long deadline = System.nanoTime() + timeout;
        var pending = endpoint.send(request, info -> new Incoming(idleLimit, deadline));
        try (Incoming body = pending.get(timeout, TimeUnit.NANOSECONDS).body()) {
            HttpResponse<Incoming> head = pending.get();
            Function<String, ProviderException> failure =
                    text -> endpoint.failure(new Response(head.statusCode(), head.headers(), text));
            BufferedReader text = new BufferedReader(new InputStreamReader(body, UTF_8));
            if (head.statusCode() == 200 && startsLikeEvents(text)) {
                assemble(new ServerSentEvents(text), assembly, failure);
                body.drain();
                return assembly.reply();
            }
            String whole = readWhole(text);
            JsonNode reply = Json.parse(whole);
            if (head.statusCode() != 200 || isError(reply) || !isReply.test(reply)) {
                throw failure.apply(whole);
            }
            return reply;
        } catch (ExecutionException e) {
            throw endpoint.failure(requireNonNullElse(e.getCause(), e));
        } catch (TimeoutException e) {
            throw endpoint.tooSlow();
        } catch (IOException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            throw endpoint.failure(e);
        } finally {
            if (!pending.isDone()) {
                pending.cancel(true);
            }
        }
    }

    private static String readWhole(BufferedReader text) throws IOException {
        StringBuilder whole = new StringBuilder();
        char[] piece = new char[8192];
        for (int count = text.read(piece); count >= 0; count = text.read(piece)) {
            ReplySize.require(whole.append(piece, 0, count).length());
        }
        return whole.toString();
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

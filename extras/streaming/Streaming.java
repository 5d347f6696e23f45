//JAVA 17+
//SOURCES ../../day10-full-harness/TinyAgent.java

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** The model's words appear as it writes them. The loop does not know. */
public class Streaming extends TinyAgent {
    Streaming(Options options, Screen screen) throws IOException, InterruptedException {
        super(options, new StreamingProvider(screen), screen);
    }

    /** Puts the chunks of one reply together. */
    static class Pieces {
        static final List<String> GROWING =
                List.of("content", "reasoning", "reasoning_content", "refusal", "arguments");

        final ObjectNode response = JSON.createObjectNode();
        final ObjectNode choice = response.putArray("choices").addObject();
        final ObjectNode message =
                choice.putObject("message").put("role", "assistant").put("content", "");
        final Map<Integer, ObjectNode> callsByIndex = new HashMap<>();
        boolean whole;

        /** Returns the text that the chunk adds. */
        String add(JsonNode chunk) {
            if (chunk.hasNonNull("usage")) {
                response.set("usage", chunk.get("usage"));
            }
            String ending = chunk.at("/choices/0/finish_reason").asText("");
            if (!ending.isEmpty()) {
                choice.put("finish_reason", ending);
                whole = true;
            }
            if (!(chunk.at("/choices/0/delta") instanceof ObjectNode delta)) {
                return "";
            }
            String text = new Reply(delta, false, null).text();
            delta.path("tool_calls").forEach(this::addToCall);
            join(message, delta.put("content", text).without("tool_calls"));
            return text;
        }

        /** A piece with a name starts a call. Any other belongs to the latest call with its index. */
        void addToCall(JsonNode piece) {
            int index = piece.path("index").asInt();
            if (!piece.at("/function/name").asText("").isEmpty() || !callsByIndex.containsKey(index)) {
                callsByIndex.put(
                        index, message.withArray("tool_calls").addObject().put("type", "function"));
            }
            join(callsByIndex.get(index), piece);
            callsByIndex.get(index).remove("index");
        }

        /** Texts and lists grow. Other fields are kept as they came, because some providers want them back. */
        static void join(ObjectNode sofar, JsonNode piece) {
            piece.forEachEntry((name, value) -> {
                if (value.isObject()) {
                    join(sofar.withObjectProperty(name), value);
                } else if (value.isArray()) {
                    value.forEach(sofar.withArrayProperty(name)::add);
                } else if (value.isTextual() && GROWING.contains(name)) {
                    sofar.put(name, sofar.path(name).asText() + value.asText());
                } else if (!value.asText("").isEmpty()) {
                    sofar.set(name, value);
                }
            });
        }
    }

    /** Asks for a stream, and gives the loop a whole reply or none. */
    static class StreamingProvider extends Provider {
        static final ExecutorService READERS = Executors.newCachedThreadPool();

        final Screen screen;

        StreamingProvider(Screen screen) {
            this.screen = screen;
        }

        /** Reads server-sent events: each is a line that starts with "data:". */
        static Reply read(HttpResponse<InputStream> response, Consumer<String> show) throws IOException {
            BufferedReader lines = new BufferedReader(new InputStreamReader(response.body(), UTF_8));
            Pieces pieces = new Pieces();
            StringBuilder other = new StringBuilder();
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!line.startsWith("data:")) {
                    other.append(line);
                    continue;
                }
                String data = line.substring("data:".length()).strip();
                if (data.equals("[DONE]")) {
                    return Reply.of(pieces.response);
                }
                JsonNode chunk = parse(data);
                if (!chunk.isObject()) {
                    throw new IOException("A chunk is damaged."); // Without it, a call could say something else.
                }
                if (chunk.hasNonNull("error")) {
                    throw new ProviderError(200, 0, "The provider broke off: " + cut(data, 2000));
                }
                show.accept(pieces.add(chunk));
            }
            return pieces.whole ? Reply.of(pieces.response) : withoutAStream(response, other.toString());
        }

        /** An error comes as ordinary JSON, and so does the reply of a server that cannot stream. */
        static Reply withoutAStream(HttpResponse<?> response, String body) throws IOException {
            JsonNode json = parse(body);
            if (response.statusCode() != 200 || json.hasNonNull("error")) {
                String why = "The provider answered " + response.statusCode() + ": " + cut(body, 2000);
                throw new ProviderError(response.statusCode(), secondsToWait(response), why);
            }
            if (!json.at("/choices/0/message").isObject()) {
                throw new IOException("The stream stopped early.");
            }
            return Reply.of(json);
        }

        @Override
        public Reply ask(List<ObjectNode> messages, List<Tool> tools) throws InterruptedException {
            ObjectNode body = body(messages, tools).put("stream", true);
            body.putObject("stream_options").put("include_usage", true);
            Consumer<String> show = tools.isEmpty() ? summary -> {} : screen::show;
            try {
                HttpResponse<InputStream> response = http.sendAsync(request(body), BodyHandlers.ofInputStream())
                        .get(10, MINUTES);
                try { // Another thread reads, so that this one can watch the clock.
                    return READERS.submit(() -> read(response, show)).get(10, MINUTES);
                } finally {
                    response.body().close();
                    screen.endReply();
                }
            } catch (ExecutionException | TimeoutException | IOException e) {
                throw e.getCause() instanceof Stop stop
                        ? stop
                        : new ProviderError(0, 0, "No whole reply from " + url + ". " + e);
            }
        }
    }

    /** At a terminal the text goes to standard output. In a pipe, that is for the answer alone. */
    static class Screen extends User {
        final PrintStream stream = System.console() != null ? System.out : System.err;
        final StringBuffer coming = new StringBuffer();
        String latest = "";

        void show(String piece) {
            coming.append(piece);
            stream.writeBytes(piece.replaceAll("[\\p{Cc}&&[^\n\t]]", "").getBytes(UTF_8));
            stream.flush();
        }

        void endReply() {
            latest = coming.toString();
            coming.setLength(0);
            if (!latest.isEmpty()) {
                stream.println();
            }
        }

        @Override
        void answer(String text) {
            if (System.console() == null || !text.equals(latest)) { // Otherwise it is on the screen already.
                super.answer(text);
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        System.exit(launch(args, (options, user) -> new Streaming(options, new Screen())));
    }
}

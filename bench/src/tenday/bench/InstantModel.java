package tenday.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A model on loopback that makes so many calls, one in each reply, and notes when each request came. */
public final class InstantModel implements AutoCloseable {
    /** A call with one argument. No text here may need escaping in JSON. */
    public record Call(String tool, String argument, String value, String expected) {
        public static Call echo(int step) {
            return new Call("bash", "command", "echo step-" + step + "-'ran'", "step-" + step + "-ran");
        }
    }

    private final HttpServer server;
    private final List<Call> calls;
    private final int steps;
    private final List<Long> arrivals = new ArrayList<>();
    private final IntConsumer beforeReply;
    private String fault = "";

    /** Calls for so many short commands. */
    public InstantModel(int steps, Runnable atLastRequest) throws IOException {
        this(IntStream.rangeClosed(1, steps).mapToObj(Call::echo).toList(), step -> {
            if (step > steps) {
                atLastRequest.run();
            }
        });
    }

    /** The reply waits for beforeReply, which is given the request's number. */
    public InstantModel(List<Call> calls, IntConsumer beforeReply) throws IOException {
        this.calls = calls;
        this.steps = calls.size();
        this.beforeReply = beforeReply;
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    public String baseUrl() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
    }

    /** In System.nanoTime. It fails unless every command was really run. */
    public synchronized List<Long> arrivals() throws IOException {
        if (arrivals.size() != steps + 1 || !fault.isEmpty()) {
            throw new IOException("The agent made " + arrivals.size() + " of " + (steps + 1) + " requests. " + fault);
        }
        return List.copyOf(arrivals);
    }

    private synchronized void answer(HttpExchange exchange) throws IOException {
        String request = new String(exchange.getRequestBody().readAllBytes(), ISO_8859_1);
        arrivals.add(System.nanoTime());
        int step = arrivals.size();
        if (step > 1 && !request.contains(calls.get(step - 2).expected())) {
            fault = "The result of call " + (step - 1) + " never came back.";
        }
        beforeReply.accept(step);
        // mini-swe-agent ends on a command, and the others on an answer.
        String lastWord = "COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT";
        Call call = step <= steps ? calls.get(step - 1) : new Call("bash", "command", "echo " + lastWord, "");
        boolean answers = step > steps && !request.contains(lastWord);
        String message = answers
                ? "{\"role\":\"assistant\",\"content\":\"Done.\"}"
                : "{\"role\":\"assistant\",\"content\":null,\"tool_calls\":[{\"index\":0,\"id\":\"call_%d\",\"type\":\"function\",\"function\":{\"name\":\"%s\",\"arguments\":\"{\\\"%s\\\":\\\"%s\\\"}\"}}]}"
                        .formatted(step, call.tool(), call.argument(), call.value());
        boolean streamed = request.contains("\"stream\":true");
        String reply =
                "{\"id\":\"r\",\"model\":\"instant\",\"choices\":[{\"index\":0,\"%s\":%s,\"finish_reason\":\"%s\"}],\"usage\":{\"prompt_tokens\":%d,\"completion_tokens\":10}}"
                        .formatted(
                                streamed ? "delta" : "message",
                                message,
                                answers ? "stop" : "tool_calls",
                                request.length() / 4);
        byte[] body = (streamed ? "data: " + reply + "\n\ndata: [DONE]\n\n" : reply).getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", streamed ? "text/event-stream" : "application/json");
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

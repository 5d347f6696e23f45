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

/** A model on loopback that asks for so many short commands, at once, and notes when each request came. */
public final class InstantModel implements AutoCloseable {
    private final HttpServer server;
    private final int steps;
    private final List<Long> arrivals = new ArrayList<>();
    private final Runnable atLastRequest;
    private String fault = "";

    public InstantModel(int steps, Runnable atLastRequest) throws IOException {
        this.steps = steps;
        this.atLastRequest = atLastRequest;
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
        if (step > 1 && !request.contains("step-" + (step - 1) + "-ran")) {
            fault = "The output of command " + (step - 1) + " never came back.";
        }
        if (step == steps + 1) {
            atLastRequest.run();
        }
        // mini-swe-agent ends on a command, and the others on an answer.
        String lastWord = "COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT";
        String command =
                step <= steps ? "echo step-" + step + "-'ran'" : request.contains(lastWord) ? "echo " + lastWord : "";
        String message = command.isEmpty()
                ? "{\"role\":\"assistant\",\"content\":\"Done.\"}"
                : "{\"role\":\"assistant\",\"content\":null,\"tool_calls\":[{\"index\":0,\"id\":\"call_%d\",\"type\":\"function\",\"function\":{\"name\":\"bash\",\"arguments\":\"{\\\"command\\\":\\\"%s\\\"}\"}}]}"
                        .formatted(step, command);
        boolean streamed = request.contains("\"stream\":true");
        String reply =
                "{\"id\":\"r\",\"model\":\"instant\",\"choices\":[{\"index\":0,\"%s\":%s,\"finish_reason\":\"%s\"}],\"usage\":{\"prompt_tokens\":%d,\"completion_tokens\":10}}"
                        .formatted(
                                streamed ? "delta" : "message",
                                message,
                                command.isEmpty() ? "stop" : "tool_calls",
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

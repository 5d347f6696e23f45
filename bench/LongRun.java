//JAVA 17+
//COMPILE_OPTIONS --release 17
//DEPS org.jspecify:jspecify:1.0.1
//SOURCES ../common/src/tenday/process/TempFolder.java

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.NullMarked;
import tenday.process.TempFolder;

/** Runs an agent for 2,000 steps in a 32,000-token window and a 64 MB heap, against an instant model on loopback. */
@NullMarked
public class LongRun {
    static final int STEPS = 2_000;
    static final int WINDOW = 32_000;
    static final int SAMPLE = 200;

    final List<Long> arrivals = new CopyOnWriteArrayList<>();
    final AtomicInteger summaries = new AtomicInteger();
    final AtomicInteger largest = new AtomicInteger();

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 1 || !Files.isRegularFile(Path.of(args[0])) || !Files.isRegularFile(Path.of("jbang"))) {
            System.err.println(
                    "From the course's root folder: ./jbang bench/LongRun.java day10-full-harness/Agent.java");
            System.exit(2);
        }
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.exit(new LongRun().measure(Path.of(args[0]).toAbsolutePath()) ? 0 : 1);
    }

    boolean measure(Path agent) throws IOException, InterruptedException {
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", this::reply);
        server.start();
        TempFolder folder = TempFolder.create();
        Path workspace = Files.createDirectory(folder.path().resolve("workspace"));
        var builder = new ProcessBuilder(
                Path.of("jbang").toAbsolutePath().toString(),
                "--java-options=-Xmx64m",
                agent.toString(),
                "--max-steps=" + (STEPS + 1),
                "--context-window=" + WINDOW,
                "--sandbox=off",
                "--json",
                "Count.");
        builder.environment().keySet().removeIf(name -> name.matches("AGENT_.*|.*_API_KEY"));
        builder.environment()
                .putAll(Map.of(
                        "AGENT_BASE_URL",
                        "http://127.0.0.1:" + server.getAddress().getPort(),
                        "AGENT_MODEL",
                        "instant",
                        "AGENT_HOME",
                        folder.path().resolve("home").toString()));
        int exit = builder.directory(workspace.toFile())
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        folder.close();

        System.out.printf("%d summaries; the largest request had %d tokens%n", summaries.get(), largest.get());
        if (exit != 0 || arrivals.size() != STEPS + 1 || largest.get() > WINDOW) {
            System.out.printf("Failed: exit code %d after %d steps%n", exit, arrivals.size());
            return false;
        }
        for (int first : List.of(SAMPLE / 2, STEPS - SAMPLE)) {
            double millis = (arrivals.get(first + SAMPLE) - arrivals.get(first)) / 1e6 / SAMPLE;
            System.out.printf(Locale.ROOT, "steps %d to %d: %.1f ms a step%n", first, first + SAMPLE, millis);
        }
        return true;
    }

    void reply(HttpExchange exchange) throws IOException {
        String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        int tokens = request.length() / 3;
        largest.accumulateAndGet(tokens, Math::max);
        String message = "{\"content\": \"Still counting.\"}";
        if (request.contains("\"tools\":")) {
            arrivals.add(System.nanoTime());
            message = arrivals.size() > STEPS
                    ? "{\"content\": \"Done.\"}"
                    : """
                    {"tool_calls": [{"id": "call_%d", "function": {"name": "bash",
                      "arguments": "{\\"command\\": \\"seq %<d %d\\"}"}}]}""".formatted(arrivals.size(), arrivals.size() + 300);
        } else {
            summaries.incrementAndGet();
        }
        byte[] body = "{\"choices\": [{\"message\": %s}], \"usage\": {\"prompt_tokens\": %d}}"
                .formatted(message, tokens)
                .getBytes(UTF_8);
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }
}

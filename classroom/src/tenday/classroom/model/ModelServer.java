package tenday.classroom.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.run.Stop;
import tenday.text.Json;

/** Listens on loopback, and lets in only local programs and its own page. */
final class ModelServer implements AutoCloseable {
    private static final int MAX_MEGABYTES = 4;

    /** Answers a request that has been let in. */
    interface Route {
        void serve(HttpExchange exchange, String body) throws IOException;
    }

    private final ServerSocket front;
    private final HttpServer server;
    private final WaitingRequests requests;
    private final Consumer<String> warn;
    private final Map<String, Route> routes = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    ModelServer(int port, WaitingRequests requests, Consumer<String> warn) throws Stop, IOException {
        this.requests = requests;
        this.warn = warn;
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        try {
            front = new ServerSocket(port, 0, loopback);
        } catch (BindException | IllegalArgumentException e) {
            throw Stop.usage("Cannot listen on port " + port + " (" + e.getMessage()
                    + "). Choose another, or leave out --port.");
        }
        server = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
        for (String prefix : List.of("", "/v1")) {
            route("POST " + prefix + "/chat/completions", this::complete);
            route(
                    "GET " + prefix + "/models",
                    (exchange, body) -> send(
                            exchange,
                            200,
                            "application/json",
                            "{\"object\":\"list\",\"data\":[{\"id\":\"you\",\"object\":\"model\"}]}"));
        }
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
        new Connections(front, loopback, server.getAddress().getPort(), threads, requests::hangUp).start();
    }

    void route(String methodAndPath, Route route) {
        routes.put(methodAndPath, route);
    }

    String address() {
        return "http://127.0.0.1:" + front.getLocalPort();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Route route = routes.get(
                    exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath());
            byte[] body = exchange.getRequestBody().readNBytes(MAX_MEGABYTES * 1024 * 1024 + 1);
            if (!isLocal(exchange)) {
                refuse(
                        exchange,
                        403,
                        "This server is only for programs on this machine, and for its own page at " + address() + ".");
            } else if (route == null) {
                refuse(exchange, 404, "Send a POST to " + address() + "/v1/chat/completions.");
            } else if (body.length > MAX_MEGABYTES * 1024 * 1024) {
                refuse(exchange, 413, "The request has more than " + MAX_MEGABYTES + " MB.");
            } else {
                route.serve(exchange, new String(body, UTF_8));
            }
        }
    }

    /**
     * A reply is a command that the agent runs. A browser names the page behind each POST in Origin, and a site that
     * points its own name at this machine still sends that name in Host.
     */
    private static boolean isLocal(HttpExchange exchange) {
        String host = String.valueOf(exchange.getRequestHeaders().getFirst("Host"));
        String origin = exchange.getRequestHeaders().getFirst("Origin");
        return host.matches("(127\\.0\\.0\\.1|localhost)(:\\d+)?")
                && (origin == null || origin.equals("http://" + host));
    }

    private void complete(HttpExchange exchange, String body) throws IOException {
        ChatRequest request = new ChatRequest(Json.parse(body));
        Optional<String> fault = request.fault();
        if (fault.isPresent()) {
            warn.accept("A request was refused, as a provider would refuse it. It " + fault.get() + ".");
            refuse(exchange, 400, "The request " + fault.get() + ".");
            return;
        }
        ChatReply reply = requests.add(request, exchange.getRemoteAddress().getPort())
                .reply()
                .join();
        if (reply.status() != 0) { // To close the exchange with no status drops the connection.
            reply.headers().forEach(exchange.getResponseHeaders()::set);
            ChatReply.Encoded encoded = reply.encodeFor(request);
            send(exchange, reply.status(), encoded.contentType(), encoded.text());
        }
    }

    static void refuse(HttpExchange exchange, int status, String why) throws IOException {
        send(
                exchange,
                status,
                "application/json",
                ChatReply.error(status, "invalid_request_error", why).body().toString());
    }

    static void send(HttpExchange exchange, int status, String contentType, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", contentType + "; charset=utf-8");
        exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
        exchange.getResponseHeaders().set("Cache-Control", "no-store");
        exchange.getResponseHeaders()
                .set("Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'");
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }

    @Override
    public void close() throws IOException {
        requests.refuseAll(ChatReply.error(400, "no_model", "The person who played the model has left."));
        server.stop(1); // A second for the last reply to get out.
        front.close();
        threads.shutdownNow();
    }
}

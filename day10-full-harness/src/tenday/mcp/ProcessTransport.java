package tenday.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.client.transport.McpTransportRequest;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import tenday.files.Lines;
import tenday.process.FileNames;
import tenday.process.Processes;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.text.Text;

/** Carries messages to a server that we start, for the SDK's two clients. The SDK's own gives up at a stray line of output, and outlives a killed agent. */
final class ProcessTransport
        implements McpClientTransport, io.modelcontextprotocol.modern.client.transport.McpClientTransport {
    private static final int MAX_LINE_BYTES = 8 * 1024 * 1024;

    // The server gets a process group of its own, which is killed a second after our end of the pipe closes.
    private static final String SUPERVISOR = "IFS= read -r -d '' script; set -m; exec 3>&2 2>/dev/null;"
            + " ({ cat; exec >&-; sleep 1; kill -KILL 0; } | { (eval \"$script\") 2>&3; kill -KILL 0; }) & wait";

    /** Completes, with the server's last words, when its output ends. */
    final CompletableFuture<String> death = new CompletableFuture<>();

    private final McpJsonMapper mapper;
    private final Process process;
    // One thread writes, so that a server that does not read blocks nobody else.
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Processes::daemon);
    private final Thread errorReader;
    private volatile String lastWords = "";
    private volatile Object latestRequest = "";
    private final Map<String, CompletableFuture<JSONRPCMessage>> waiting = new ConcurrentHashMap<>();
    private volatile Consumer<JSONRPCMessage> handshakeClient = message -> {};

    ProcessTransport(ServerConfig config, Processes processes, McpJsonMapper mapper) throws IOException, Stop {
        this.mapper = mapper;
        ProcessBuilder builder = processes.bash(SUPERVISOR).redirectErrorStream(false);
        processes.find("setsid").ifPresent(setsid -> builder.command().add(0, setsid.toString()));
        process = builder.start();
        String exports = config.env().entrySet().stream()
                .map(variable -> "export " + Quoting.quote(variable.getKey() + "=" + variable.getValue()) + "\n")
                .collect(joining());
        write("cd " + Quoting.quote(FileNames.spell(config.folder())) + " || exit\n" + exports + "exec "
                + Quoting.quote(config.command()) + "\0");
        errorReader = Processes.daemon(() -> eachLine(
                process.getErrorStream(),
                (line, cut) -> lastWords = Text.shorten(line.isBlank() ? lastWords : line, 300)));
        errorReader.start();
        Processes.daemon(this::readMessages).start();
    }

    private void readMessages() {
        eachLine(
                process.getInputStream(),
                (line, cut) -> parse(line, cut).ifPresent(message -> {
                    var request = message instanceof McpSchema.JSONRPCResponse response
                            ? waiting.remove("" + response.id())
                            : null;
                    if (request == null) {
                        handshakeClient.accept(message);
                    } else {
                        request.complete(message);
                    }
                }));
        try {
            errorReader.join(500);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        death.complete(lastWords);
        waiting.values().forEach(ProcessTransport::fail);
    }

    private static void fail(CompletableFuture<?> request) {
        request.completeExceptionally(new IOException("It has ended."));
    }

    /** The reply fails if the server ends first. */
    private Mono<JSONRPCMessage> send(Object id, Object request) {
        return Mono.fromCallable(() -> {
                    var reply = new CompletableFuture<JSONRPCMessage>();
                    latestRequest = id;
                    waiting.put("" + id, reply);
                    write(mapper.writeValueAsString(request) + "\n");
                    if (death.isDone()) {
                        fail(reply);
                    }
                    return reply;
                })
                .flatMap(Mono::fromFuture);
    }

    @Override
    public Flux<JsonRpc.JSONRPCMessage> exchange(McpTransportRequest request) {
        return send(request.message().id(), request.message())
                .<JsonRpc.JSONRPCMessage>map(reply -> mapper.convertValue(reply, JsonRpc.JSONRPCResponse.class))
                .flux();
    }

    @Override
    public Mono<Void> connect(Function<Mono<JSONRPCMessage>, Mono<JSONRPCMessage>> handler) {
        return Mono.fromRunnable(() ->
                handshakeClient = message -> handler.apply(Mono.just(message)).subscribe());
    }

    private Optional<JSONRPCMessage> parse(String line, boolean cut) {
        if (!line.startsWith("{")) {
            return Optional.empty();
        }
        try {
            return Optional.of(cut ? tooLarge() : McpSchema.deserializeJsonRpcMessage(mapper, line));
        } catch (StreamConstraintsException e) {
            return Optional.of(tooLarge());
        } catch (IOException | RuntimeException notAMessage) {
            return Optional.empty();
        }
    }

    /** Its id cannot be read, but we make one request at a time. Without an answer, that one would wait for its timeout. */
    private JSONRPCMessage tooLarge() {
        String why = "its answer is past the limit of 8 MB or 500,000 JSON tokens. Ask for less.";
        var error = new McpSchema.JSONRPCResponse.JSONRPCError(McpSchema.ErrorCodes.INTERNAL_ERROR, why, null);
        return new McpSchema.JSONRPCResponse(McpSchema.JSONRPC_VERSION, latestRequest, null, error);
    }

    /** Gives the reader each line, and whether it was cut at the limit. */
    private static void eachLine(InputStream stream, BiConsumer<String, Boolean> reader) {
        try (Lines lines = new Lines(stream, MAX_LINE_BYTES)) {
            while (lines.next()) {
                reader.accept(lines.text().strip(), lines.isCut());
            }
        } catch (IOException | InterruptedException closed) {
            // The same as its end.
        }
    }

    @Override
    public Mono<Void> sendMessage(JSONRPCMessage message) {
        if (message instanceof McpSchema.JSONRPCRequest request) {
            return send(request.id(), request).doOnNext(handshakeClient).then();
        }
        return Mono.fromCallable(() -> mapper.writeValueAsString(message))
                .doOnNext(line -> write(line + "\n"))
                .then();
    }

    private void write(String text) {
        writer.execute(() -> {
            try {
                process.getOutputStream().write(text.getBytes(UTF_8));
                process.getOutputStream().flush();
            } catch (IOException e) {
                // It has died, and its output's end will say so.
            }
        });
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.fromRunnable(this::close);
    }

    /** Closing its input asks a server to end. One that does not is killed. */
    @Override
    public synchronized void close() {
        if (!writer.isShutdown()) {
            List<ProcessHandle> tree = process.descendants().toList();
            writer.execute(new FutureTask<>(() -> {
                process.getOutputStream().close();
                return true;
            }));
            writer.shutdown();
            process.onExit()
                    .completeOnTimeout(process, 700, TimeUnit.MILLISECONDS)
                    .join();
            tree.forEach(ProcessHandle::destroyForcibly);
        }
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return mapper.convertValue(data, type);
    }
}

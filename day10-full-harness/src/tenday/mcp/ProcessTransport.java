package tenday.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Function;
import reactor.core.publisher.Mono;
import tenday.process.FileNames;
import tenday.process.Processes;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.text.Text;

/** Carries messages to a server that we start. The SDK's own gives up at a stray line of output, and outlives a killed agent. */
final class ProcessTransport implements McpClientTransport {
    private static final int MAX_LINE_BYTES = 8 * 1024 * 1024;

    // The server gets a process group of its own, which is killed a second after our end of the pipe closes.
    private static final String SUPERVISOR = "IFS= read -r -d '' script; set -m; exec 3>&2 2>/dev/null;"
            + " ({ cat; exec >&-; sleep 1; kill -KILL 0; } | { (eval \"$script\") 2>&3; kill -KILL 0; }) & wait";

    /** Completes, with the server's last words, when its output ends. */
    final CompletableFuture<String> death = new CompletableFuture<>();

    private final McpJsonMapper mapper;
    private final Process process;
    // One thread writes, so that a server that does not read blocks nobody else.
    private final ExecutorService writer = Executors.newSingleThreadExecutor(ProcessTransport::daemon);
    private final Thread errorReader;
    private volatile String lastWords = "";
    private volatile Object latestRequest = "";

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
        errorReader = daemon(() -> eachLine(
                process.getErrorStream(),
                (line, cut) -> lastWords = Text.shorten(line.isBlank() ? lastWords : line, 300)));
        errorReader.start();
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public Mono<Void> connect(Function<Mono<JSONRPCMessage>, Mono<JSONRPCMessage>> handler) {
        return Mono.fromRunnable(() -> daemon(() -> {
                    eachLine(
                            process.getInputStream(),
                            (line, cut) -> parse(line, cut)
                                    .ifPresent(message ->
                                            handler.apply(Mono.just(message)).subscribe()));
                    try {
                        errorReader.join(500);
                    } catch (InterruptedException e) {
                        Thread.currentThread().interrupt();
                    }
                    death.complete(lastWords);
                })
                .start());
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
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (InputStream in = new BufferedInputStream(stream)) {
            for (int next = in.read(); next >= 0; next = in.read()) {
                if (next == '\n') {
                    reader.accept(line.toString(UTF_8).strip(), line.size() > MAX_LINE_BYTES);
                    line.reset();
                } else if (line.size() <= MAX_LINE_BYTES) {
                    line.write(next);
                }
            }
        } catch (IOException closed) {
            // The same as its end.
        }
    }

    @Override
    public Mono<Void> sendMessage(JSONRPCMessage message) {
        if (message instanceof McpSchema.JSONRPCRequest request) {
            latestRequest = request.id();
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

package tenday.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tenday.days.AgentProgram;
import tenday.process.Parallel;
import tenday.process.RunningProgram;
import tenday.process.TempFolder;
import tenday.run.Stop;

/** Nothing says which options somebody else's agent has, so trial starts find out. */
public final class KnownOptions {
    private static final String REFUSAL =
            "HTTP/1.1 401 Unauthorized\r\nConnection: close\r\nContent-Length: 2\r\n\r\n{}";

    private final AgentProgram agent;
    private final Duration patience;
    private final Map<List<String>, Boolean> tried = new ConcurrentHashMap<>();

    public KnownOptions(AgentProgram agent, Duration patience) {
        this.agent = agent;
        this.patience = patience;
    }

    /** Those of these options that it takes, as arguments. An agent that takes anything at all reads none. */
    public List<String> among(Map<String, String> wanted) throws IOException, InterruptedException {
        List<String> all = AgentProgram.arguments(wanted);
        List<String> taken = starts(all) ? all : oneByOne(wanted);
        return taken.isEmpty() || starts(List.of("--no-such-option", "1")) ? List.of() : taken;
    }

    private List<String> oneByOne(Map<String, String> wanted) throws IOException, InterruptedException {
        List<List<String>> each = new TreeMap<>(wanted)
                .entrySet().stream()
                        .map(option -> AgentProgram.arguments(Map.ofEntries(option)))
                        .toList();
        List<Boolean> known = startsWithEach(each);
        return IntStream.range(0, each.size())
                .filter(known::get)
                .mapToObj(each::get)
                .flatMap(List::stream)
                .toList();
    }

    private List<Boolean> startsWithEach(List<List<String>> candidates) throws IOException, InterruptedException {
        try {
            return Parallel.map(candidates, 4, this::starts);
        } catch (Stop never) {
            throw new AssertionError(never);
        }
    }

    private boolean starts(List<String> options) throws IOException, InterruptedException {
        Boolean known = tried.get(options);
        boolean starts = known != null ? known : tryWith(options);
        tried.put(options, starts);
        return starts;
    }

    /** Whether it gets as far as calling its model. */
    private boolean tryWith(List<String> options) throws IOException, InterruptedException {
        try (TempFolder folder = TempFolder.create();
                ServerSocket model = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            Map<String, String> settings = Map.of(
                    "AGENT_BASE_URL",
                    "http://127.0.0.1:" + model.getLocalPort() + "/v1",
                    "AGENT_MODEL",
                    "trial",
                    "AGENT_API_KEY",
                    "sk-trial-0123456789",
                    "AGENT_CONTEXT_WINDOW",
                    "200000",
                    "AGENT_HOME",
                    Files.createDirectory(folder.path().resolve("home")).toString());
            List<String> arguments = Stream.concat(options.stream(), Stream.of("This is a trial start."))
                    .toList();
            try (RunningProgram running = agent.in(
                            Files.createDirectory(folder.path().resolve("workspace")), arguments, settings)
                    .start()) {
                running.endInputWith("");
                return calls(model, running);
            }
        }
    }

    private boolean calls(ServerSocket model, RunningProgram running) throws IOException, InterruptedException {
        model.setSoTimeout(10);
        long deadline = System.nanoTime() + patience.toNanos();
        while (!running.hasEnded() && !running.isFlooding() && System.nanoTime() < deadline) {
            try (Socket caller = model.accept()) {
                caller.getOutputStream().write(REFUSAL.getBytes(UTF_8));
                running.endsWithin(Duration.ofSeconds(2)); // An agent that ends by itself tidies up after itself.
                return true;
            } catch (SocketTimeoutException notYet) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
            }
        }
        return false;
    }
}

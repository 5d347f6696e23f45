package tenday.isolation;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tenday.process.FileNames;
import tenday.process.Processes;
import tenday.process.Quoting;
import tenday.process.TempFolder;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.HeadAndTail;
import tenday.shell.LocalShell;
import tenday.shell.Shell;
import tenday.text.Text;

/** Tries a backend with its real flags. It is judged by effects: a program that says "ok" has proved nothing. */
public final class SelfTest {
    private static final int EXIT_CODE = 42;

    private SelfTest() {}

    /** Why the backend cannot be trusted and what to do about it, if it cannot. */
    public static Optional<String> verdict(Backend backend, Processes processes, boolean network)
            throws Stop, IOException, InterruptedException {
        String system = System.getProperty("os.name");
        String opening = "The " + backend.name() + " sandbox does not work here: ";
        if (!backend.existsOn(system)) {
            String remedy = system.startsWith("Windows")
                    ? "For a sandbox, work inside WSL 2."
                    : "bwrap needs Linux, and seatbelt needs macOS.";
            return Optional.of(opening + "this is " + system + ".\n" + remedy);
        }
        return fault(backend, processes, network).map(why -> opening + why.strip() + "\n" + backend.remedy());
    }

    private static Optional<String> fault(Backend backend, Processes processes, boolean network)
            throws Stop, IOException, InterruptedException {
        try (TempFolder inside = TempFolder.create();
                TempFolder outside = TempFolder.create();
                ServerSocket listener = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            Path frozen = Files.createDirectory(inside.path().resolve("frozen"));
            Path hidden = Files.writeString(inside.path().resolve("hidden"), "canary");
            Path beyond = Files.writeString(outside.path().resolve("beyond"), "canary");
            Boundary boundary = Boundary.around(inside.path(), processes, List.of(), List.of(hidden), network)
                    .freezing(List.of(frozen));
            Shell shell = command -> backend.start(command, boundary, new LocalShell(processes), outside.path());
            String script =
                    "cd %s; echo > made; { echo > frozen/made; cat hidden %s; echo > %<s.made; echo > /dev/tcp/127.0.0.1/%s; } 2>/dev/null; exit %s"
                            .formatted(
                                    Quoting.quote(FileNames.spell(inside.path())),
                                    Quoting.quote(FileNames.spell(beyond)),
                                    listener.getLocalPort(),
                                    EXIT_CODE);

            Command ran = Command.run(shell, script, Duration.ofSeconds(30), new HeadAndTail());

            if (!ran.exitCode().equals(OptionalInt.of(EXIT_CODE))
                    || !Files.exists(inside.path().resolve("made"))) {
                return Optional.of(
                        "it did not run a command. " + Text.shorten(ran.output().strip(), 300));
            }
            if (Files.exists(frozen.resolve("made"))
                    || Files.exists(outside.path().resolve("beyond.made"))
                    || ran.output().contains("canary")) {
                return Optional.of("a command got at files beyond its boundary.");
            }
            return !network && wasCalled(listener) ? Optional.of("a command reached the network.") : Optional.empty();
        }
    }

    private static boolean wasCalled(ServerSocket listener) throws IOException {
        listener.setSoTimeout(1);
        try {
            listener.accept().close();
            return true;
        } catch (SocketTimeoutException e) {
            return false;
        }
    }
}

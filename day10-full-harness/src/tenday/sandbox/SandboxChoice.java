package tenday.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tenday.isolation.Backend;
import tenday.isolation.Bubblewrap;
import tenday.isolation.Seatbelt;
import tenday.isolation.SelfTest;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.permissions.Mode;
import tenday.process.Processes;
import tenday.run.Stop;
import tenday.setup.Folders;
import tenday.shell.ReadyShell;

/**
 * Which sandbox to use. It never settles for less than was asked without saying so: only {@link Kind#AUTO} goes on
 * without one, with a warning, and not in {@link Mode#AUTO}.
 *
 * @param network whether commands may use the network
 * @param image the container's, and null for any other kind
 * @param readable what commands may read besides the workspace, the system and the Java toolchain
 */
public record SandboxChoice(
        Kind kind, boolean network, @Nullable String image, List<Path> readable) {
    public static final SandboxChoice AUTO = new SandboxChoice(Kind.AUTO, false, null, List.of());
    public static final SandboxChoice OFF = new SandboxChoice(Kind.OFF, false, null, List.of());

    public enum Kind {
        AUTO,
        BWRAP,
        SEATBELT,
        CONTAINER,
        OFF;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Tries the sandbox first. The caller must close it. */
    public Sandbox open(Folders folders, Processes processes, Mode mode, Listener listener)
            throws Stop, IOException, InterruptedException {
        if (kind == Kind.OFF) {
            return without("Off, as you asked.", processes, listener);
        }
        Backend backend = backend(processes);
        Optional<String> fault =
                SelfTest.verdict(backend, processes, network).or(() -> ActiveSandbox.unsuitable(folders));
        if (fault.isEmpty()) {
            listener.on(Event.Notice.info("sandbox", backend.name() + ", " + (network ? "with" : "no") + " network"));
            return new ActiveSandbox(backend, folders, processes, readable, network, listener);
        }
        if (kind != Kind.AUTO || image != null) {
            throw Stop.usage(fault.get());
        }
        if (mode == Mode.AUTO) {
            throw Stop.usage(fault.get()
                    + "\n--mode auto needs a sandbox. If this machine is itself disposable, add --sandbox off.");
        }
        return without(fault.get(), processes, listener);
    }

    private static Sandbox without(String why, Processes processes, Listener listener) {
        listener.on(
                new Event.Notice("sandbox", why + "\nCommands run without a sandbox, and can do whatever you can."));
        return new NoSandbox(new ReadyShell(processes.forTheModel()));
    }

    private record NoSandbox(ReadyShell shell) implements Sandbox {
        @Override
        public void close() {
            shell.close();
        }
    }

    Backend backend(Processes processes) throws Stop, IOException, InterruptedException {
        for (Path path : readable) {
            if (!Files.exists(path)) {
                throw Stop.usage("--sandbox-read names " + path + ", which does not exist.");
            }
        }
        if (image == null
                ? kind == Kind.CONTAINER
                : (kind != Kind.AUTO && kind != Kind.CONTAINER) || !image.matches("\\w\\S*")) {
            throw Stop.usage(
                    "--sandbox container and --sandbox-image NAME go together. The image needs bash and your build tools.");
        }
        if (image != null) {
            return new Container(processes, image);
        }
        return kind == Kind.AUTO
                ? Backend.usual(processes)
                : kind == Kind.SEATBELT ? new Seatbelt() : Bubblewrap.find(processes);
    }
}

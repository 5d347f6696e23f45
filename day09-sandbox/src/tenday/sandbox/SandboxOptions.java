package tenday.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.permissions.Mode;
import tenday.run.Stop;
import tenday.setup.Processes;
import tenday.setup.Session;
import tenday.shell.LocalShell;

/** Chooses a backend, and never settles for less than was asked without saying so. */
public final class SandboxOptions {
    private static final List<String> KINDS = List.of("auto", "bwrap", "seatbelt", "container", "off");

    @Option(
            names = "--sandbox",
            paramLabel = "KIND",
            description = "auto (the default), bwrap, seatbelt, container or off.")
    String kind = "auto";

    @Option(names = "--network", description = "Let commands in the sandbox use the network.")
    boolean network;

    @Option(names = "--sandbox-image", paramLabel = "IMAGE", description = "Run commands in a container of this image.")
    @Nullable
    String image;

    @Option(
            names = "--sandbox-read",
            paramLabel = "PATH",
            description = "Let the sandbox read this too, such as a toolchain.")
    List<Path> readable = new ArrayList<>();

    public boolean isOff() {
        return kind.equals("off");
    }

    public Sandbox open(Session session, Mode mode, Listener listener) throws Stop, IOException, InterruptedException {
        if (isOff()) {
            return without("Off, as you asked.", session, listener);
        }
        Backend backend = backend(session.processes());
        Optional<String> fault = SelfTest.fault(backend, session.processes(), network)
                .map(why -> "The " + backend.name() + " sandbox does not work here: " + why.strip() + "\n"
                        + backend.remedy())
                .or(() -> WalledSandbox.unsuitable(session));
        if (fault.isEmpty()) {
            listener.on(Event.Notice.info("sandbox", backend.name() + ", " + (network ? "with" : "no") + " network"));
            return new WalledSandbox(backend, session, readable, network);
        }
        if (!kind.equals("auto") || image != null) {
            throw Stop.usage(fault.get());
        }
        if (mode == Mode.AUTO) {
            throw Stop.usage(fault.get()
                    + "\n--mode auto needs a sandbox. If this machine is itself disposable, add --sandbox off.");
        }
        return without(fault.get(), session, listener);
    }

    private static Sandbox without(String why, Session session, Listener listener) {
        listener.on(
                new Event.Notice("sandbox", why + "\nCommands run without a sandbox, and can do whatever you can."));
        return () -> new LocalShell(session.processes());
    }

    Backend backend(Processes processes) throws Stop, IOException, InterruptedException {
        if (!KINDS.contains(kind)) {
            throw Stop.usage("--sandbox must be one of " + KINDS + ", not \"" + kind + "\".");
        }
        for (Path path : readable) {
            if (!Files.exists(path)) {
                throw Stop.usage("--sandbox-read names " + path + ", which does not exist.");
            }
        }
        if (image == null ? kind.equals("container") : !kind.matches("auto|container") || !image.matches("\\w\\S*")) {
            throw Stop.usage(
                    "--sandbox container and --sandbox-image NAME go together. The image needs bash and your build tools.");
        }
        if (image != null) {
            return new Container(processes, image);
        }
        boolean seatbelt =
                kind.equals("auto") ? System.getProperty("os.name").startsWith("Mac") : kind.equals("seatbelt");
        return seatbelt ? new Seatbelt() : Bubblewrap.find(processes);
    }
}

package tenday.sandbox;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tenday.run.Stop;

/** The options that choose a sandbox. */
public final class SandboxOptions {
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

    public SandboxChoice choice() throws Stop {
        SandboxChoice.Kind chosen = Stream.of(SandboxChoice.Kind.values())
                .filter(known -> known.toString().equals(kind))
                .findFirst()
                .orElseThrow(() -> Stop.usage("--sandbox must be one of " + List.of(SandboxChoice.Kind.values())
                        + ", not \"" + kind + "\"."));
        return new SandboxChoice(chosen, network, image, readable);
    }
}

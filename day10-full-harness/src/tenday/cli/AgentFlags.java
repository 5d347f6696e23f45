package tenday.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tenday.agent.AgentBuilder;
import tenday.context.Window;
import tenday.options.Positive;
import tenday.options.Time;
import tenday.permissions.Mode;
import tenday.profile.Aid;
import tenday.profile.Profile;
import tenday.run.Stop;
import tenday.sandbox.SandboxChoice;
import tenday.settings.Settings;
import tenday.setup.Named;

/** The flags that fill the agent's options. One that is not given leaves the builder's default. */
final class AgentFlags {
    @Option(
            names = "--max-steps",
            paramLabel = "N",
            converter = Positive.class,
            description = "Stop after N steps (default: ${DEFAULT-VALUE}).")
    int maxSteps = AgentBuilder.DEFAULT_STEPS;

    @Option(
            names = "--max-tokens",
            paramLabel = "N",
            converter = Positive.class,
            description = "Stop once N tokens, in and out, are spent.")
    Optional<Integer> maxTokens = Optional.empty();

    @Option(
            names = "--max-cost",
            paramLabel = "USD",
            converter = Converters.Dollars.class,
            description = "Stop once this much is spent. Needs AGENT_PRICE.")
    Optional<BigDecimal> maxCost = Optional.empty();

    @Option(
            names = "--max-time",
            paramLabel = "10m",
            converter = Time.class,
            description = "Stop after this long, even in the middle of a step.")
    Optional<Duration> maxTime = Optional.empty();

    @Option(
            names = "--max-retries",
            paramLabel = "N",
            converter = Converters.ZeroOrMore.class,
            description = "Retries of one request (default: ${DEFAULT-VALUE}).")
    int maxRetries = AgentBuilder.DEFAULT_RETRIES;

    @Option(
            names = "--context-window",
            paramLabel = "N",
            converter = Positive.class,
            description = "The model's window in tokens (default: AGENT_CONTEXT_WINDOW, or 128000).")
    Optional<Integer> window = Optional.empty();

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "What runs unasked: read-only, ask, accept-edits, auto (default: ask).")
    String mode = "ask";

    @Option(
            names = "--verify",
            paramLabel = "COMMAND",
            description = "Accept an answer only if COMMAND then exits with 0.")
    Optional<String> verify = Optional.empty();

    @Option(
            names = "--sandbox",
            paramLabel = "KIND",
            description = "auto (the default), bwrap, seatbelt, container or off.")
    String sandbox = "auto";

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

    @Option(names = "--no-stream", description = "Ask for each reply in one piece.")
    boolean whole;

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            description = "full, small or auto (default: AGENT_PROFILE, or auto: small in a window of up to 8192).")
    Optional<String> profile = Optional.empty();

    @Option(
            names = "--without",
            paramLabel = "AID",
            split = ",",
            description = "Leave out one of the profile's aids, such as named-files, to see what it is worth.")
    List<String> without = new ArrayList<>();

    AgentBuilder fill(AgentBuilder builder, Settings settings) throws Stop {
        if (verify.filter(String::isBlank)
                .isPresent()) { // An unset shell variable, most likely. It would pass every answer.
            throw Stop.usage("--verify needs a command, such as --verify 'mvn -q test'.");
        }
        verify.ifPresent(builder::verify);
        maxTokens.ifPresent(builder::maxTokens);
        maxCost.ifPresent(builder::maxCost);
        maxTime.ifPresent(builder::maxTime);
        window.ifPresent(builder::contextWindow);
        Profile chosen = Profile.choose(profile, settings, Window.sizeFor(window, settings));
        for (String aid : without) {
            chosen = chosen.without(Named.oneOf(Aid.values(), aid, "--without"));
        }
        return builder
                .maxSteps(maxSteps)
                .maxRetries(maxRetries)
                .mode(mode())
                .sandbox(new SandboxChoice(kind(), network, image, readable))
                .stream(!whole)
                .profile(chosen);
    }

    boolean isGuarded() throws Stop {
        return mode() != Mode.AUTO || kind() != SandboxChoice.Kind.OFF;
    }

    private Mode mode() throws Stop {
        return Named.oneOf(Mode.values(), mode, "--mode");
    }

    private SandboxChoice.Kind kind() throws Stop {
        return Named.oneOf(SandboxChoice.Kind.values(), sandbox, "--sandbox");
    }
}

package tenday.profile;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.text.Text;

/** The --profile option. No protocol says how able a model is, so a small window stands for a small model. */
public final class ProfileOption {
    private static final int SMALL_WINDOW = 8_192;

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            description = "full, small or auto (default: AGENT_PROFILE, or auto: small in a window of up to 8192).")
    @Nullable
    String name;

    public Profile choose(Settings settings, int windowSize, Listener listener) throws Stop {
        String chosen = Optional.ofNullable(name)
                .or(() -> settings.get("AGENT_PROFILE"))
                .orElse("auto");
        Profile profile = switch (chosen.toLowerCase(Locale.ROOT)) {
            case "full" -> Profile.FULL;
            case "small" -> Profile.SMALL;
            case "auto" -> windowSize <= SMALL_WINDOW ? Profile.SMALL : Profile.FULL;
            default ->
                throw Stop.usage((name == null ? "AGENT_PROFILE" : "--profile") + " must be full, small or auto, not \""
                        + Text.shorten(chosen, 60) + "\".");
        };
        if (profile.equals(Profile.SMALL)) {
            listener.on(new Event.Notice(
                    "profile",
                    "small. The model edits with bash, which cannot be undone. --profile full lists all tools."));
        }
        return profile;
    }
}

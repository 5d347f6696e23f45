package tenday.profile;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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

    @Option(
            names = "--without",
            paramLabel = "AID",
            split = ",",
            description = "Leave out one of the profile's aids, such as named-files, to see what it is worth.")
    List<String> without = new ArrayList<>();

    public Profile choose(Settings settings, int windowSize, Listener listener) throws Stop {
        String chosen = Optional.ofNullable(name)
                .or(() -> settings.get("AGENT_PROFILE"))
                .orElse("auto");
        boolean small = switch (chosen.toLowerCase(Locale.ROOT)) {
            case "full" -> false;
            case "small" -> true;
            case "auto" -> windowSize <= SMALL_WINDOW;
            default ->
                throw Stop.usage((name == null ? "AGENT_PROFILE" : "--profile") + " must be full, small or auto, not \""
                        + Text.shorten(chosen, 60) + "\".");
        };
        if (small) {
            listener.on(Event.Notice.info(
                    "profile",
                    "small. The model edits with bash, which cannot be undone. --profile full lists all tools."));
        }
        Set<Aid> aids = small ? EnumSet.allOf(Aid.class) : EnumSet.of(Aid.TEXT_CALLS, Aid.PROGRESS_CHECK);
        for (String label : without) {
            aids.remove(aid(label));
        }
        return new Profile(aids);
    }

    private static Aid aid(String label) throws Stop {
        return Stream.of(Aid.values())
                .filter(aid -> aid.label().equalsIgnoreCase(label.strip()))
                .findFirst()
                .orElseThrow(() -> Stop.usage("--without takes one of "
                        + Stream.of(Aid.values()).map(Aid::label).toList() + ", not \"" + Text.shorten(label, 60)
                        + "\"."));
    }
}

package tenday.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.text.Text;

/** The --profile option. */
public final class ProfileOption {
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

    public Profile choose(Settings settings, int windowSize) throws Stop {
        Profile profile =
                name == null ? Profile.configured(settings, windowSize) : Profile.named(name, "--profile", windowSize);
        for (String label : without) {
            profile = profile.without(aid(label));
        }
        return profile;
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

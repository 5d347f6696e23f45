package tenday.setup;

import java.util.List;
import java.util.stream.Stream;
import tenday.run.Stop;
import tenday.text.Text;

/** Finds the choice that a user names. */
public final class Named {
    private Named() {}

    /** An error names the flag, setting or command that it was {@code givenAs}. */
    public static <T> T oneOf(T[] choices, String name, String givenAs) throws Stop {
        return Stream.of(choices)
                .filter(choice -> String.valueOf(choice).equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> Stop.usage(
                        givenAs + " must be one of " + List.of(choices) + ", not \"" + Text.shorten(name, 60) + "\"."));
    }
}

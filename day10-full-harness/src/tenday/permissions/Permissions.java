package tenday.permissions;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The --mode option. */
public final class Permissions {
    @Option(
            names = "--mode",
            paramLabel = "MODE",
            converter = Modes.class,
            description = "What runs unasked: ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    Mode mode = Mode.ASK;

    public Mode mode() {
        return mode;
    }

    static final class Modes implements ITypeConverter<Mode> {
        @Override
        public Mode convert(String text) {
            return Stream.of(Mode.values())
                    .filter(mode -> mode.toString().equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(() ->
                            new TypeConversionException("'" + text + "' is not one of " + List.of(Mode.values())));
        }
    }
}

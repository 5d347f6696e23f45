package tenday.permissions;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import tenday.run.Stop;
import tenday.setup.Session;
import tenday.shell.Shell;

/** The --mode option, and the policy that it makes together with the rule files. */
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

    public Policy policy(Session session, Shell shell) throws Stop {
        return policy(session, shell, false);
    }

    /** The workspace's allow rules count only if the user trusts them. */
    public Policy policy(Session session, Shell shell, boolean trusted) throws Stop {
        return Policy.load(
                        session.folders(),
                        shell,
                        trusted,
                        warning -> session.console().notice("warning", warning))
                .in(mode);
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

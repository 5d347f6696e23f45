package tenday.permissions;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import tenday.commands.CommandEffects;
import tenday.files.Workspace;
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
        Places places = new Places(session);
        Rules rules = Rules.load(
                session.home(), places, trusted, warning -> session.console().notice("warning", warning));
        var commands =
                new CommandEffects(session.workspace(), session.processes().userHome(), shell);
        return new Policy(
                mode,
                rules,
                places,
                new CallEffects(Workspace.of(session), commands),
                ConcurrentHashMap.newKeySet(),
                Set.of(),
                false);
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

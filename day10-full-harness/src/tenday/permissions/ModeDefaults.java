package tenday.permissions;

import java.nio.file.Path;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tenday.commands.Effect;
import tenday.text.Text;

/** What a mode makes of an effect that no rule speaks of. */
record ModeDefaults(Mode mode, boolean confined, Rules rules, Places places, Predicate<Path> mayShow) {
    Decision judge(Effect effect) {
        if (effect instanceof Effect.Read read) {
            return places.isPrivateInHome(Places.real(read.path()))
                    ? Decision.ask(
                            "it reads " + places.name(read.path()) + ", where programs keep private things",
                            Rule.exactly("read", "./" + places.name(read.path())))
                    : reading(read.path());
        } else if (effect instanceof Effect.Look look) {
            return reading(look.path());
        } else if (effect instanceof Effect.Sweep sweep) {
            return sweep.files().stream()
                    .filter(file -> !mayShow.test(file))
                    .findFirst()
                    .map(file -> Decision.ask(
                            sweep.command() + " could show " + places.name(file)
                                    + ", which is protected; narrow it, or use search",
                            null))
                    .orElse(Decision.ALLOWED);
        } else if (effect instanceof Effect.Write write) {
            String name = places.name(write.path());
            boolean inside = places.isInside(write.path());
            return changing(
                    (inside && mode != Mode.ASK) || mayLeaveWorkspace(),
                    "it writes " + name + (inside ? "" : ", outside the workspace"),
                    Rule.exactly("write", inside ? "./" + name : name));
        } else if (effect instanceof Effect.Run run && !run.onlyLooks()) {
            return changing(
                    mode == Mode.AUTO,
                    "it runs " + Text.shorten(run.command(), 80),
                    Rule.exactly("bash", run.command()));
        } else if (effect instanceof Effect.Unknown unknown) { // It could be hiding a command that a rule forbids.
            return changing(
                    mode == Mode.AUTO && !rules.restrictCommands(),
                    "it has " + unknown.why() + ", so it cannot be checked",
                    null);
        } else if (effect instanceof Effect.Use use && !use.onlyLooks()) {
            return changing(mode == Mode.AUTO, "it uses " + use.tool(), Rule.exactly("tool", use.tool()));
        }
        return Decision.ALLOWED;
    }

    private Decision reading(Path path) {
        if (places.isInside(path) || places.isScratch(path) || mayLeaveWorkspace()) {
            return Decision.ALLOWED;
        }
        return Decision.ask(
                "it reads " + places.name(path) + ", outside the workspace", Rule.exactly("read", places.name(path)));
    }

    /** The attempt is harmless, since it will fail. */
    private boolean mayLeaveWorkspace() {
        return confined && mode == Mode.AUTO;
    }

    private Decision changing(boolean allowed, String what, @Nullable String rule) {
        if (mode == Mode.READ_ONLY) {
            return Decision.deny("the mode is read-only, and " + what);
        }
        return allowed ? Decision.ALLOWED : Decision.ask(what, rule);
    }
}

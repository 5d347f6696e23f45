package tenday.permissions;

import java.util.List;
import java.util.Optional;
import tenday.commands.Effect;
import tenday.commands.Subcommands;

/** Works out what the user could allow besides one call, so as not to be asked about its like again. */
record Offers(Policy policy, Rules rules, Places places, Optional<String> confinement) {
    Offer of(List<Effect> effects) {
        if (effects.contains(new Effect.Unconfined())) {
            return Offer.ONLY_ONCE;
        }
        List<Optional<String>> wider =
                policy.asked(effects).map(this::widerRule).distinct().toList();
        List<String> offered = wider.stream().allMatch(Optional::isPresent)
                ? wider.stream().flatMap(Optional::stream).toList()
                : List.of();
        // What was made read-only must not be given another mode.
        boolean autoSettles = policy.mode() != Mode.READ_ONLY
                && policy.in(Mode.AUTO).decide(effects).verdict() == Decision.Verdict.ALLOW;
        return new Offer(
                true,
                offered,
                policy.grants().canSave() && !offered.isEmpty(),
                confinement.filter(name -> autoSettles));
    }

    private Optional<String> widerRule(Effect effect) {
        if (Rules.match(rules.ask(), effect).isPresent()) {
            return Optional.empty();
        } else if (effect instanceof Effect.Run run) {
            return Subcommands.pattern(run.command()).map(pattern -> "bash(" + pattern + ")");
        } else if (effect instanceof Effect.Write write && places.isInside(write.path())) {
            return Optional.of(Offer.ALL_EDITS);
        }
        return effect instanceof Effect.Use use ? Optional.of(Rule.exactly("tool", use.tool())) : Optional.empty();
    }
}

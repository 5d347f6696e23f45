package tenday.permissions;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.commands.Effect;
import tenday.run.Stop;
import tenday.text.Text;

/** What the user has allowed in answer to a question: for this run, or for good in this project. */
final class Grants {
    private final Places places;
    private final Set<Effect> exact = ConcurrentHashMap.newKeySet();
    private final List<Rule> forRun = new CopyOnWriteArrayList<>();
    private final List<Rule> saved = new CopyOnWriteArrayList<>();
    private volatile @Nullable RuleStore store;

    Grants(Places places) {
        this.places = places;
    }

    void keepIn(RuleStore chosen) throws Stop {
        for (String rule : chosen.load()) {
            try {
                saved.add(new Rule(rule, false, places));
            } catch (IllegalArgumentException e) {
                throw Stop.usage(chosen + ": " + Text.shorten(rule, 200) + " " + e.getMessage() + ".");
            }
        }
        store = chosen;
    }

    boolean canSave() {
        return store != null;
    }

    boolean hasExactly(Effect effect) {
        return exact.contains(effect);
    }

    Optional<Rule> ruleFor(Effect effect) {
        return Rules.match(forRun, effect).or(() -> Rules.match(saved, effect));
    }

    void addExactly(Effect effect) {
        exact.add(effect);
    }

    void addForRun(List<String> rules) {
        rules.forEach(rule -> forRun.add(new Rule(rule, false, places)));
    }

    /** If they cannot be saved, they still hold for this run. */
    synchronized void addForProject(List<String> rules) throws IOException, Stop {
        try {
            RuleStore known = requireNonNull(store);
            // Another agent may have saved some since this one started.
            known.save(Stream.concat(known.load().stream(), rules.stream())
                    .distinct()
                    .toList());
            rules.forEach(rule -> saved.add(new Rule(rule, false, places)));
        } catch (IOException | Stop e) {
            addForRun(rules);
            throw e;
        }
    }

    synchronized void forget() throws IOException {
        exact.clear();
        forRun.clear();
        saved.clear();
        RuleStore known = store;
        if (known != null) {
            known.save(List.of());
        }
    }

    String describe() {
        List<Object> ofThisRun = new ArrayList<>(forRun);
        if (!exact.isEmpty()) {
            ofThisRun.add(Text.count(exact.size(), "single action"));
        }
        return Rules.line("Allowed for this project", saved) + Rules.line("Allowed for this run", ofThisRun);
    }
}

package tenday.permissions;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tenday.permissions.Asker.Answer;
import tenday.permissions.Asker.Choice;
import tenday.permissions.Asker.Scope;

/**
 * What the user may allow in answer to a question, besides the one call.
 *
 * @param always whether anything can be allowed for later calls
 * @param rules allow rules for this call and its like; empty if none would be safe
 * @param forProject whether those rules can be saved
 * @param confinement what confines tools, if something does and auto mode would settle the question
 */
public record Offer(boolean always, List<String> rules, boolean forProject, Optional<String> confinement) {
    static final String ALL_EDITS = "write(./**)";
    static final Offer ONLY_ONCE = new Offer(false, List.of(), false, Optional.empty());

    /** Each key that answers, with what it means. */
    public Map<Character, String> keys() {
        Map<Character, String> keys = new LinkedHashMap<>(Map.of('y', "yes, once"));
        if (always) {
            keys.put('a', "always, in this run: " + (rules.isEmpty() ? "just this" : described()));
        }
        if (forProject) {
            keys.put('p', "the same, and saved for this project");
        }
        confinement.ifPresent(name -> keys.put('s', "whatever stays inside " + name + ", in this run (auto mode)"));
        keys.put('n', "no");
        return keys;
    }

    private String described() {
        return rules.stream()
                .map(rule -> rule + (rule.equals(ALL_EDITS) ? ", all edits in the workspace" : ""))
                .collect(joining(" and "));
    }

    /** Empty if the line is none of the choices. */
    public Optional<Answer> answer(String line) {
        String word = line.strip().toLowerCase(Locale.ROOT);
        if (forProject && word.equals("p")) {
            return Optional.of(Answer.always(Scope.PROJECT));
        } else if (confinement.isPresent() && word.equals("s")) {
            return Optional.of(Answer.always(Scope.CONFINED));
        }
        return Answer.typed(line)
                .filter(answer -> always || answer.choice() != Choice.ALWAYS)
                .map(answer ->
                        answer.choice() == Choice.ALWAYS && !rules.isEmpty() ? Answer.always(Scope.RUN) : answer);
    }
}

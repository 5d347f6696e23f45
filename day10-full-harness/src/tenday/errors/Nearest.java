package tenday.errors;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Finds what the model probably meant. Texts are alike when they share pairs of neighbouring characters. */
final class Nearest {
    private static final double CLOSE_ENOUGH = 0.35;

    private Nearest() {}

    /** A sentence to append, or nothing: a wild guess would only mislead. */
    static String suggestion(String given, List<String> names) {
        return among(given, names)
                .map(name -> " Did you mean \"" + name + "\"?")
                .orElse("");
    }

    static Optional<String> among(String given, List<String> names) {
        Set<Integer> wanted = pairs(given);
        return names.stream()
                .filter(name -> likeness(wanted, name) >= CLOSE_ENOUGH)
                .max(Comparator.comparingDouble(name -> likeness(wanted, name)));
    }

    static Comparator<String> firstIfLike(String given) {
        Set<Integer> wanted = pairs(given);
        return Comparator.comparingDouble(name -> -likeness(wanted, name));
    }

    /** The index of the line where {@code lines} are most like {@code wanted}. */
    static OptionalInt place(List<String> wanted, List<String> lines) {
        List<Set<Integer>> probes = wanted.stream().limit(4).map(Nearest::pairs).toList();
        long worthMatching = probes.stream().filter(probe -> !probe.isEmpty()).count();
        OptionalInt best = OptionalInt.empty();
        double bestScore = CLOSE_ENOUGH * worthMatching;
        for (int start = 0; start < lines.size(); start++) {
            double score = 0;
            for (int i = 0; i < probes.size() && start + i < lines.size(); i++) {
                score += likeness(probes.get(i), lines.get(start + i));
            }
            if (score > bestScore) {
                best = OptionalInt.of(start);
                bestScore = score;
            }
        }
        return best;
    }

    /** From 0 to 1. */
    private static double likeness(Set<Integer> wanted, String text) {
        Set<Integer> pairs = pairs(text);
        return 2.0 * pairs.stream().filter(wanted::contains).count() / Math.max(1, wanted.size() + pairs.size());
    }

    /** Case and white space are left out, since they are what a model most often gets wrong. */
    private static Set<Integer> pairs(String text) {
        Set<Integer> pairs = new HashSet<>();
        int previous = 0;
        for (int i = 0; i < Math.min(text.length(), 300); i++) {
            char c = Character.toLowerCase(text.charAt(i));
            if (!Character.isWhitespace(c)) {
                pairs.add(previous << 16 | c);
                previous = c;
            }
        }
        return pairs;
    }
}

package other;

import java.util.List;
import java.util.Set;

/** Reads git's arguments for a push that could overwrite history. */
final class ForcedPush {
    private static final Set<String> TAKES_VALUE = Set.of("-C", "-c", "--git-dir", "--work-tree");

    private ForcedPush() {}

    static boolean is(List<String> words) {
        if (!words.get(0).equals("git")) {
            return false;
        }
        int index = 1;
        while (index < words.size() && words.get(index).startsWith("-")) {
            index += TAKES_VALUE.contains(words.get(index)) ? 2 : 1;
        }
        return index < words.size()
                && words.get(index).equals("push")
                && words.stream().skip(index + 1L).anyMatch(ForcedPush::forces);
    }

    private static boolean forces(String word) {
        return word.matches("--force|--force-with-lease(=.*)?|-\\w*f\\w*|\\+.+");
    }
}

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** A deny rule that knows git, where bash(git push --force*) knows only text. */
public class ForcePush {
    /**
     * Whether this command, already split into words, can overwrite or delete history on a remote. Mind what can come
     * before "push", options that are bundled or shortened, and options that take a value.
     */
    public static boolean isOne(List<String> words) {
        Deque<String> rest = new ArrayDeque<>(words);
        while (!rest.isEmpty() && rest.peek().matches("env|\\w+=.*")) {
            rest.pop();
        }
        if (rest.isEmpty() || !rest.pop().matches("(.*/)?git")) {
            return false;
        }
        while (!rest.isEmpty() && rest.peek().startsWith("-")) {
            if (rest.pop().matches("-[Cc]|--(git-dir|work-tree|namespace)")) {
                rest.poll();
            }
        }
        if (!"push".equals(rest.poll())) {
            return false;
        }
        while (!rest.isEmpty()) {
            String word = rest.pop();
            if (word.matches("-o|--(push-option|repo|receive-pack|exec)")) {
                rest.poll();
            } else if (word.matches("-[a-np-z46]*[fd].*|[+:].+") || isLongForm(word.replaceFirst("=.*", ""))) {
                return true;
            }
        }
        return false;
    }

    /** Git takes any start of an option's name, as long as it fits only one. */
    private static boolean isLongForm(String word) {
        return word.length() > "--".length()
                && Stream.of("--force-with-lease", "--mirror", "--delete", "--prune")
                        .anyMatch(option -> option.startsWith(word));
    }
}

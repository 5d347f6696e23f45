import java.util.List;

/** A deny rule that knows git, where bash(git push --force*) knows only text. */
public class ForcePush {
    /**
     * Whether this command, already split into words, can overwrite or delete history on a remote. Mind what can come
     * before "push", options that are bundled or shortened, and options that take a value.
     */
    public static boolean isOne(List<String> words) {
        return String.join(" ", words).startsWith("git push --force"); // TODO: much slips past this.
    }
}

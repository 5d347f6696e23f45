package tenday.options;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tenday.run.Stop;
import tenday.text.UserText;
import tenday.text.Utf8;

/** The words of a command line, which Java has decoded by the locale. */
public final class CommandWords {
    private CommandWords() {}

    /** The words as one task. A lone - reads it from standard input. */
    public static String task(List<String> words, InputStream stdin) throws Stop, IOException {
        String task = String.join(" ", words);
        if (task.equals("-")) {
            task = UserText.readStrictly(stdin, "The task on standard input");
        } else if (isGarbled(task)) {
            throw Stop.usage("Java garbled the task's non-ASCII characters, because this locale is not UTF-8."
                    + " Give - as the task and send the text on standard input, or set LC_ALL=C.UTF-8.");
        }
        if (task.isBlank()) {
            throw Stop.usage("The task is empty. Say what to do, or leave it out to watch the demo.");
        }
        return task.strip();
    }

    /** For the values of options, which cannot come on standard input. */
    public static Optional<String> garbledOption(List<String> args) {
        return IntStream.range(0, args.size())
                .filter(i -> Utf8.isGarbled(args.get(i))
                        && (args.get(i).startsWith("--")
                                || (i > 0 && args.get(i - 1).matches("--[a-z-]+"))))
                .mapToObj(i ->
                        "Java garbled \"" + args.get(i) + "\", because this locale is not UTF-8. Set LC_ALL=C.UTF-8."
                                + " A task can also be given as - and sent on standard input.")
                .findFirst();
    }

    /** Java turns each byte that it cannot decode into U+FFFD, and JBang passes that on as a question mark. */
    private static boolean isGarbled(String task) {
        boolean utf8 = "UTF-8".equals(System.getProperty("sun.jnu.encoding"));
        return Utf8.isGarbled(task)
                || (!utf8 && Pattern.compile("\\?\\?[?a-z]").matcher(task).find());
    }

    /** The current folder, whose name the locale may have garbled too. */
    public static Path workspace() throws Stop, IOException {
        if (Utf8.isGarbled(System.getProperty("user.dir"))) {
            throw Stop.usage("Java cannot spell this folder's name in this locale. Set LC_ALL=C.UTF-8.");
        }
        return Path.of("").toRealPath();
    }
}

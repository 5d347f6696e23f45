package tenday.setup;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tenday.run.Stop;
import tenday.text.UserText;
import tenday.text.Utf8;

/**
 * What the command line asks for.
 *
 * @param demo null without {@code --demo}, and empty if it names no scenario
 * @param words the task, if there is one
 */
public record Invocation(@Nullable String demo, List<String> words) {
    static final String HELP = """
            Usage: Agent.java [--demo [dayNN/NAME]] [task...]
              (nothing)   replay this day's demo, offline
              --demo      replay the named scenario
              task        run live in the current folder; - reads the task from standard input""";

    static Invocation parse(List<String> args) throws Stop {
        String first = args.isEmpty() ? "" : args.get(0);
        List<String> rest = args.stream().skip(1).toList();
        if (first.equals("--")) {
            return new Invocation(null, rest);
        }
        if (first.startsWith("--demo=")) {
            return new Invocation(first.substring("--demo=".length()), rest);
        }
        if (first.equals("--demo")) {
            return new Invocation(
                    rest.isEmpty() ? "" : rest.get(0), rest.stream().skip(1).toList());
        }
        for (String arg : args) {
            if (arg.matches("--?[a-zA-Z]\\S*")) {
                throw Stop.usage(
                        "Unexpected option " + arg + ". If it is part of the task, put the task in quotes.\n" + HELP);
            }
        }
        return new Invocation(null, args);
    }

    String task(InputStream stdin) throws Stop, IOException {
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
}

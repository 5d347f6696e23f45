package tenday.jobs;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells from a command's text whether it starts something with &amp; and does not wait for it. It only decides on a hint. */
final class Ampersands {
    // All but the last two alternatives are there to be skipped: here-documents, quotes, escapes, comments, && and >&.
    private static final Pattern TOKEN = Pattern.compile(
            "(?s)<<-?\\s*['\"\\\\]?(\\w++)['\"]?[^\n]*+(?:\n.*?\n\t*\\1(?=\n|$)|.*+)|'[^']*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|\\\\."
                    + "|(?<!\\S)#[^\n]*+|\\(\\([^)]*+|&&|[<>|;]&|&>|(?<start>&)|(?<end>\\bwait\\h*+(?=[;&|)}\n]|$))");

    private Ampersands() {}

    static boolean leaveSomethingRunning(String command) {
        boolean running = false;
        for (Matcher token = TOKEN.matcher(command); token.find(); ) {
            running = token.group("start") != null || (running && token.group("end") == null);
        }
        return running;
    }
}

package other;

import java.util.List;
import java.util.Map;

/** The commands that only show what read_file would show unasked. */
final class PlainReads {
    // Each program, with a pattern for its harmless options. None of these goes into folders.
    private static final Map<String, String> OPTIONS = Variant.pick(
            Map.of("ls", "-l", "cat", ""),
            Map.of(
                    "ls", "-[l1haFtS]+",
                    "cat", "-n",
                    "head", "-[nc]?[0-9]*",
                    "tail", "-[nc]?[0-9]*",
                    "wc", "-[lwc]+",
                    "grep", "-[nicvwlEF]+",
                    "nl", "",
                    "stat", "",
                    "echo", "",
                    "pwd", ""));

    private PlainReads() {}

    static boolean cover(CommandLine line, Approvals approvals) {
        if (!line.text().matches("[\\w ./-]+")) {
            return false;
        }
        List<String> words = List.of(line.text().strip().split(" +", -1));
        String options = OPTIONS.get(words.get(0));
        if (options == null) {
            return false;
        }
        return words.stream()
                .skip(1)
                .allMatch(word -> word.startsWith("-") ? word.matches(options) : approvals.read(word) == Verdict.FREE);
    }
}

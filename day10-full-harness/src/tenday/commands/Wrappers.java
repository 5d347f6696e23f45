package tenday.commands;

import java.util.List;
import java.util.Map;

/** Says whether the words of a command show all that its wrappers will run. Only the forms listed here do. */
record Wrappers(String userHome) {
    private static final int MAX_DEPTH = 3;
    private static final int MAX_WORDS = 100;
    // Each wrapper that runs the rest of its line, with the words that may come before that.
    private static final Map<String, String> PREFIXES = Map.of(
            "env", "-i|\\w+=.*",
            "timeout", "[\\d.]+[smhd]?|-[sk]|(SIG)?(KILL|TERM|INT)",
            "nice", "-n|-?\\d+",
            "time", "-p",
            "nohup", "",
            "exec", "",
            "command", "-[pvV]",
            "xargs", "-[0r]|-[nP]\\d*|\\d+");

    boolean showAll(List<String> words) {
        return showAll(words, 0);
    }

    private boolean showAll(List<String> words, int depth) {
        if (words.isEmpty()) {
            return true;
        }
        String program = CommandForms.program(words.get(0));
        List<String> rest = words.subList(1, words.size());
        boolean assigns = words.get(0).matches("(?s)\\w+\\+?=.*");
        if (!assigns && !CommandForms.isWrapper(program)) {
            return !program.startsWith("-");
        }
        if (depth >= MAX_DEPTH || words.size() > MAX_WORDS) {
            return false;
        }
        if (assigns) {
            return showAll(rest, depth);
        }
        if (PREFIXES.containsKey(program)) {
            List<String> command = rest.stream()
                    .dropWhile(word -> word.matches(PREFIXES.getOrDefault(program, "")))
                    .toList();
            // What xargs reads goes on the end, where it could be a wrapper's command.
            return !(program.equals("xargs") && startsWithWrapper(command)) && showAll(command, depth + 1);
        }
        if (program.equals("find")) {
            return findShowsAll(rest);
        }
        return program.matches("(ba|da|z|k)?sh|source|\\.") && shellShowsAll(rest, depth);
    }

    private static boolean startsWithWrapper(List<String> command) {
        return !command.isEmpty() && CommandForms.isWrapper(CommandForms.program(command.get(0)));
    }

    private static boolean findShowsAll(List<String> words) {
        for (int i = 0; i + 1 < words.size(); i++) {
            List<String> command = words.subList(i + 1, words.size());
            if (words.get(i).matches("-(exec|ok)(dir)?")
                    && (startsWithWrapper(command) || command.get(0).contains("{}"))) {
                return false;
            }
        }
        return true;
    }

    /** A script in a file is a program like any other. One that comes from standard input is hidden from us. */
    private boolean shellShowsAll(List<String> given, int depth) {
        List<String> words =
                given.stream().dropWhile(word -> word.matches("-[eux]+")).toList();
        if (words.size() != 2 || !words.get(0).matches("-[euxl]*c")) {
            return !words.isEmpty() && !words.get(0).matches("(?s)[-+].*|(.*/)?(dev|proc)/.*");
        }
        try {
            return ShellParser.parse(words.get(1), userHome).stream()
                    .allMatch(part -> (part.words.isEmpty() || part.words.get(0).glob() == null)
                            && showAll(Word.texts(part.words), depth + 1));
        } catch (NotUnderstood e) {
            return false;
        }
    }
}

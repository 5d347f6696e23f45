package tenday.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What a command may amount to behind paths and wrappers. For deny rules, where a wrong guess only refuses more. */
final class CommandForms {
    private static final int MAX_DEPTH = 3;
    private static final int MAX_WORDS = 100;
    private static final Set<String> WRAPPERS =
            Set.of(("env timeout time nice ionice nohup setsid stdbuf sudo doas su command builtin exec eval"
                            + " xargs find parallel watch flock busybox trap source . sh bash dash zsh ksh if then elif else while until do coproc !")
                    .split(" "));
    private static final Set<String> GIT_OPTIONS_WITH_VALUE =
            Set.of("-C", "-c", "--git-dir", "--work-tree", "--namespace");

    private CommandForms() {}

    /** Each command that these words may run, with its program's bare name first. Data may be a script. */
    static List<List<String>> of(List<String> words, List<String> data) {
        return of(words, data, 0);
    }

    /** The same for a line that the parser refused: quotes are dropped, and it is cut at anything that may start a command. */
    static List<List<String>> ofText(String text) {
        return ofText(text, 0);
    }

    private static List<List<String>> ofText(String text, int depth) {
        return Stream.of(text.replace("\\\n", "")
                        .replaceAll("\\$(?=['\"])|['\"\\\\]", "")
                        .split("[;&|(){}`\n]"))
                .filter(piece -> !piece.isBlank())
                .flatMap(piece -> of(List.of(piece.strip().split("\\s+")), List.of(), depth).stream())
                .toList();
    }

    private static List<List<String>> of(List<String> words, List<String> data, int depth) {
        List<List<String>> forms = new ArrayList<>(List.of(bare(words)));
        if (WRAPPERS.contains(forms.get(0).get(0)) || words.get(0).matches("(?s)\\w+\\+?=.*|\\d*[<>].*")) {
            // We do not know each wrapper's options, so any later word may be where the real command starts.
            for (int start = 1; start < Math.min(words.size(), MAX_WORDS); start++) {
                forms.add(bare(words.subList(start, words.size())));
            }
            Stream.concat(words.stream().skip(1), data.stream())
                    .filter(word -> depth < MAX_DEPTH && !word.matches("[\\w./-]*"))
                    .forEach(script -> forms.addAll(ofText(script, depth + 1)));
        }
        return forms;
    }

    static boolean isWrapper(String program) {
        return WRAPPERS.contains(program);
    }

    static String program(String word) {
        return word.substring(word.lastIndexOf('/') + 1)
                .toLowerCase(Locale.ROOT)
                .replaceFirst("\\.exe$", "");
    }

    private static List<String> bare(List<String> words) {
        String program = program(words.get(0));
        int rest = 1;
        while (program.equals("git") && rest < words.size() && words.get(rest).startsWith("-")) {
            rest += GIT_OPTIONS_WITH_VALUE.contains(words.get(rest)) ? 2 : 1;
        }
        return Stream.concat(Stream.of(program), words.stream().skip(rest)).toList();
    }
}

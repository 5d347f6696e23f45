package other;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a command about as bash would, well enough to hold rules against it. */
record CommandLine(String text) {
    private static final String WORD = "(?:'[^']*+'|\"[^\"]*+\"|\\\\.|[^\\s;&|()`<>'\"\\\\])++";
    private static final Pattern TOKEN = Pattern.compile("(" + WORD + ")|[;&|()`\\n]");
    private static final Pattern LEAD_IN =
            Pattern.compile("\\w+=.*|[{!]|if|then|else|do|while|time|env|sudo|command|exec|xargs|nohup");

    /** The words of each command, without quotes, and from the program's bare name on. */
    List<List<String>> commands() {
        List<List<String>> commands = new ArrayList<>();
        List<String> words = new ArrayList<>();
        Matcher token = TOKEN.matcher(text);
        while (token.find()) {
            if (token.group(1) == null) {
                commands.add(words);
                words = new ArrayList<>();
                continue;
            }
            String word = unquote(token.group(1));
            if (!words.isEmpty()) {
                words.add(word);
            } else if (!LEAD_IN.matcher(word).matches()) {
                words.add(word.substring(word.lastIndexOf('/') + 1));
            }
        }
        commands.add(words);
        commands.removeIf(List::isEmpty);
        return commands;
    }

    /** Every text that a bash rule should be held against. */
    List<String> spellings() {
        List<String> spellings = new ArrayList<>(List.of(text.strip()));
        commands().forEach(words -> spellings.add(String.join(" ", words)));
        return spellings;
    }

    /** Also the pieces of quoted words, since those may be a script for another program. */
    Set<String> possiblePaths() {
        Set<String> paths = new LinkedHashSet<>();
        commands().forEach(paths::addAll);
        paths.addAll(List.of(unquote(text).split("[\\s;&|()`<>=,:@]+", -1)));
        paths.remove("");
        return paths;
    }

    boolean isSingle() {
        return hasNoneOf(";&|<>()$`\n\r");
    }

    boolean mayTransform() {
        return !hasNoneOf("'\"\\$`*?[{~");
    }

    private boolean hasNoneOf(String characters) {
        return text.chars().noneMatch(character -> characters.indexOf(character) >= 0);
    }

    private static String unquote(String word) {
        return word.replaceAll("['\"\\\\]", "");
    }
}

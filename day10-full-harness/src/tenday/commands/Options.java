package tenday.commands;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A program's arguments, read against the options that we know to be harmless. A list of dangerous ones could never
 * be complete: sort alone has -o, --output, --out and --compress-program.
 *
 * @param given each option as "-x" or "--name", with its values
 * @param words the options in order, each joined to its value, so that no value can be taken for an option
 */
record Options(Map<String, List<String>> given, List<String> words, List<Word> operands) {

    /**
     * {@code known} has the letters first, as in "abn:", and then long names, as in "color lines:". One with a colon
     * takes a value, and a long one without may take one after "=". A 0 among the letters allows "-20".
     */
    static Options parse(List<Word> arguments, String known) throws NotUnderstood {
        List<String> names = List.of(known.split(" "));
        String letters = names.get(0);
        Options options = new Options(new HashMap<>(), new ArrayList<>(), new ArrayList<>());
        Deque<Word> rest = new ArrayDeque<>(arguments);
        while (!rest.isEmpty()) {
            Word word = rest.pop();
            String text = word.text();
            if (!text.startsWith("-") || text.equals("-")) {
                options.operands.add(word);
                continue;
            }
            options.words.add(plain(word));
            if (text.equals("--")) {
                options.operands.addAll(rest);
                break;
            } else if (text.startsWith("--")) {
                String[] pair = text.substring(2).split("=", 2);
                boolean takesValue = names.lastIndexOf(pair[0] + ":") > 0;
                require(takesValue || (names.lastIndexOf(pair[0]) > 0 && !pair[0].endsWith(":")), text);
                options.add("--" + pair[0], pair.length > 1 ? pair[1] : takesValue ? options.value(rest) : "");
            } else if (!(letters.contains("0") && text.matches("-\\d+"))) {
                options.addLetters(text, letters, rest);
            }
        }
        return options;
    }

    private void addLetters(String text, String letters, Deque<Word> rest) throws NotUnderstood {
        for (int i = 1; i < text.length(); i++) {
            char letter = text.charAt(i);
            require(letter != ':' && letter != '0' && letters.indexOf(letter) >= 0, text);
            if (letters.contains(letter + ":")) {
                add("-" + letter, i + 1 < text.length() ? text.substring(i + 1) : value(rest));
                return;
            }
            add("-" + letter, "");
        }
    }

    private String value(Deque<Word> rest) throws NotUnderstood {
        require(!rest.isEmpty(), "without its value");
        String value = plain(rest.pop());
        // BSD tools take whatever follows the first operand as a file, so such a value must not name one.
        require(operands.isEmpty() || value.matches("\\+?\\d+|\\*\\.\\w+"), "after a file");
        require(!value.isEmpty() || words.get(words.size() - 1).startsWith("--"), "with an empty value");
        String option = words.remove(words.size() - 1);
        words.add(option + (option.startsWith("--") ? "=" : "") + value);
        return value;
    }

    /** Which of a pattern's matches comes first is up to the shell, so none may serve as anything but a file. */
    static String plain(Word word) throws NotUnderstood {
        require(word.glob() == null, "made from a pattern");
        return word.text();
    }

    private static void require(boolean known, String option) throws NotUnderstood {
        if (!known) {
            throw new NotUnderstood("the option " + option);
        }
    }

    private void add(String option, String value) {
        given.computeIfAbsent(option, name -> new ArrayList<>()).add(value);
    }

    boolean has(String... options) {
        return Stream.of(options).anyMatch(given::containsKey);
    }

    List<String> values(String option) {
        return given.getOrDefault(option, List.of());
    }
}

package tenday.launch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tenday.days.Day;
import tenday.options.CommandWords;
import tenday.run.Stop;

/**
 * What a day's Agent.java was asked for.
 *
 * @param demo null without --demo, and empty if it names no scenario
 * @param options those for TinyAgent.java
 * @param words the task, if there is one
 */
record DayArguments(
        boolean help, boolean trust, @Nullable String demo, Map<String, String> options, List<String> words) {
    static DayArguments parse(Day day, List<String> args) throws Stop {
        Optional<String> garbled = CommandWords.garbledOption(args);
        if (garbled.isPresent()) {
            throw Stop.usage(garbled.get());
        }
        Deque<String> rest = new ArrayDeque<>(args);
        boolean help = false;
        boolean trust = false;
        String demo = null;
        Map<String, String> options = new HashMap<>();
        List<String> words = new ArrayList<>();
        while (!rest.isEmpty()) {
            String word = rest.pop();
            String[] pair = word.split("=", 2);
            if (word.equals("--")) {
                words.addAll(rest);
                break;
            } else if (!pair[0].matches("--?[a-zA-Z]\\S*")) {
                words.add(word);
            } else if (word.equals("--help") || word.equals("-h")) {
                help = true;
            } else if (word.equals("--trust")) {
                trust = true;
            } else if (pair[0].equals("--demo")) {
                demo = pair.length > 1 ? pair[1] : rest.isEmpty() || rest.peek().startsWith("-") ? "" : rest.pop();
            } else {
                Day.Option option = day.option(pair[0]).orElseThrow(() -> unknown(day, pair[0]));
                options.put(option.name(), valueOf(option, pair, rest));
            }
        }
        if (demo != null && !words.isEmpty()) {
            throw Stop.usage("A demo has its own task. Give --demo or a task, not both.");
        }
        return new DayArguments(help, trust, demo, options, words);
    }

    private static String valueOf(Day.Option option, String[] pair, Deque<String> rest) throws Stop {
        if (option.value().isEmpty()) {
            return "";
        }
        String value = pair.length > 1 ? pair[1] : rest.isEmpty() ? "" : rest.pop();
        if (value.isBlank()) {
            throw Stop.usage("Give " + option.name() + " a value, as in: " + option.name() + " " + option.value());
        }
        return value;
    }

    private static Stop unknown(Day day, String option) {
        return Stop.usage("Day " + day.number() + " has no option " + option + ". The full harness, on day 10, has"
                + " more. If this is part of the task, put the task in quotes.\n\n" + help(day));
    }

    static String help(Day day) {
        StringJoiner lines = new StringJoiner("\n")
                .add("Usage: Agent.java [options] [task...]")
                .add("Runs day " + day.number() + "'s TinyAgent.java. With no task, it replays a demo offline.")
                .add("With a task, it runs live in the current folder. - reads the task from standard input.\n")
                .add(line("--demo [dayNN/NAME]", "Replay that scenario. Default: " + day.scenario() + "."));
        day.options().forEach(option -> lines.add(line(option.name() + " " + option.value(), option.help())));
        return lines.add(line("--trust", "Trust the settings in this folder's .env, as they are now."))
                .add(line("-h, --help", "Show this help."))
                .add("\nExit: 0 done, 1 failed, 2 usage or settings, 3 stopped by a limit, 130 interrupted.")
                .toString();
    }

    private static String line(String option, String help) {
        return "  %-21s %s".formatted(option, help);
    }
}

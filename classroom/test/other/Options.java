package other;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** The command line. An option is unknown before the day that brings it. */
final class Options {
    private static final Map<String, Integer> FIRST_DAY = Map.of(
            "--max-steps", 2,
            "--max-retries", 4,
            "--max-tokens", 4,
            "--mode", 6,
            "--verify", 8,
            "--sandbox", 9,
            "--interactive", 10,
            "--continue", 10,
            "--sandbox-read", 11);

    int maxSteps = Variant.pick(5, 100);
    int maxRetries = Variant.since(4) ? Variant.pick(2, 5) : 0;
    long maxTokens = Long.MAX_VALUE;
    String mode = Environment.get("AGENT_MODE", "ask");
    String verify = "";
    String sandbox = "";
    final List<String> sandboxReads = new ArrayList<>();
    final boolean interactive;
    boolean resume;
    String task = "";

    Options(String[] args) {
        Deque<String> words = new ArrayDeque<>(List.of(args));
        interactive = Variant.since(10) && words.remove("--interactive");
        if (!interactive) {
            if (words.isEmpty() || FIRST_DAY.containsKey(words.getLast())) {
                throw Stop.misuse("The last argument has to be a task.");
            }
            task = words.removeLast();
        }
        while (Variant.since(2) && !words.isEmpty()) {
            take(words.removeFirst(), words);
        }
        if (Variant.since(6)
                && !List.of("read-only", "ask", "accept-edits", "auto").contains(mode)) {
            throw Stop.misuse("Never heard of the mode " + mode);
        }
        if (!List.of("", "off", "bwrap").contains(sandbox)) {
            throw Stop.misuse("Never heard of the sandbox " + sandbox);
        }
    }

    private void take(String name, Deque<String> rest) {
        if (!Variant.since(FIRST_DAY.getOrDefault(name, Integer.MAX_VALUE))) {
            throw Stop.misuse("Never heard of " + name);
        }
        if (name.equals("--continue")) {
            resume = true;
            return;
        }
        if (rest.isEmpty()) {
            throw Stop.misuse(name + " wants a value, and then comes the task.");
        }
        String value = rest.removeFirst();
        switch (name) {
            case "--max-steps" -> maxSteps = number(name, value);
            case "--max-retries" -> maxRetries = number(name, value);
            case "--max-tokens" -> maxTokens = number(name, value);
            case "--mode" -> mode = value;
            case "--verify" -> verify = value;
            case "--sandbox" -> sandbox = value;
            case "--sandbox-read" -> sandboxReads.add(value);
            default -> throw Stop.misuse(name + " came twice.");
        }
    }

    static int number(String name, String value) {
        if (!value.matches("[0-9]{1,9}")) {
            throw Stop.misuse(name + " wants digits, and got " + value);
        }
        return Integer.parseInt(value);
    }
}

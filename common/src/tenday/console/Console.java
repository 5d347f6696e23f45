package tenday.console;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tenday.console.Screen.Style;
import tenday.run.Ending;
import tenday.text.Keys;
import tenday.text.Text;

/** Tells the story of a run: what was sent, who said what, each call and its result. */
public record Console(Screen out, Screen err) {
    private static final int WIDTH = 160;
    private static final int FIRST_LINES = 4;
    private static final int LAST_LINES = 5;

    public static Console standard(Map<String, String> environment) {
        return new Console(Screen.standardOutput(), Screen.standardError(environment));
    }

    public Console hiding(Keys keys) {
        return new Console(out.hiding(keys), err.hiding(keys));
    }

    public void title(String text) {
        err.print(Style.BOLD, text);
    }

    public void remark(String text) {
        err.print(Style.DIM, text);
    }

    public void notice(String label, String text) {
        err.print(Style.YELLOW, label, Style.PLAIN, text);
    }

    public void aside(String who, String text) {
        err.print(Style.BLUE, who, Style.DIM, fold(text, ""));
    }

    public void user(String task) {
        err.print(Style.PLAIN, "");
        err.print(Style.GREEN, "you", Style.PLAIN, fold(task, ""));
    }

    public void sent(int step, List<String> roles) {
        int size = roles.size();
        String shown = size <= 6
                ? String.join(", ", roles)
                : String.join(", ", roles.subList(0, 2)) + ", …, " + String.join(", ", roles.subList(size - 2, size));
        err.print(Style.PLAIN, "");
        err.print(Style.BOLD, "step " + step, Style.DIM, "sent " + Text.count(size, "message") + ": " + shown);
    }

    public void model(String text) {
        if (!text.isBlank()) {
            err.print(Style.BLUE, "model", Style.PLAIN, text.strip());
        }
    }

    /** The first argument is shown bare, since it is the command, path or pattern; the others by name. */
    public void call(String tool, JsonNode arguments) {
        StringBuilder line = new StringBuilder(tool);
        String lead = Stream.of("command", "pattern", "path")
                .filter(arguments::has)
                .findFirst()
                .orElse("");
        line.append(lead.isEmpty() ? "" : " " + arguments.path(lead).asText());
        for (var argument : arguments.properties()) {
            if (!argument.getKey().equals(lead)) {
                line.append("\n  ").append(argument.getKey()).append(": ").append(argument.getValue());
            }
        }
        line.append(arguments.isObject() ? "" : " (its arguments are not a JSON object)");
        err.print(Style.CYAN, "call", Style.BOLD, fold(line.toString(), ""));
    }

    public void result(String text) {
        err.print(Style.DIM, "result", Style.DIM, fold(text, "│ "));
    }

    public void failure(String text) {
        err.print(Style.RED, "error", Style.PLAIN, fold(text, "│ "));
    }

    /** The answer goes to standard output, alone, so that it can be piped. */
    public void ending(Ending ending) {
        if (ending.isDone()) {
            err.print(Style.BLUE, "answer");
            output(ending.text());
        } else {
            stopped(ending);
        }
    }

    public void stopped(Ending ending) {
        if (ending.isUsage()) {
            err.print(Style.PLAIN, ending.text());
        } else {
            err.print(Style.PLAIN, "");
            err.print(Style.RED, "stopped", Style.PLAIN, ending.name() + ": " + ending.text());
        }
    }

    public void output(String text) {
        out.print(Style.PLAIN, text);
    }

    /** A PrintStream keeps its errors to itself. Output that was lost, as on a full disk, is no success. */
    public int exitCodeAfterOutput(int exitCode) {
        if (!out.stream().checkError()) {
            return exitCode;
        }
        stopped(Ending.failed(
                "io_error",
                "Standard output could not be written. Check that the disk has room, or the pipe is open."));
        return exitCode == 0 ? 1 : exitCode;
    }

    /** Only the screen is spared the middle of a long text. The model gets all of it. */
    private String fold(String text, String gutter) {
        List<String> lines =
                new ArrayList<>(List.of(err.keys().hide(text).stripTrailing().split("\r?\n", -1)));
        int hidden = lines.size() - FIRST_LINES - LAST_LINES;
        if (hidden > 3) {
            lines.subList(FIRST_LINES, FIRST_LINES + hidden).clear();
            lines.add(FIRST_LINES, "… " + Text.count(hidden, "more line") + " …");
        }
        return lines.stream()
                .map(line -> (gutter + Text.shorten(line, WIDTH)).stripTrailing())
                .collect(joining("\n"));
    }
}

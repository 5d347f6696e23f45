package tenday.repl;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;
import tenday.console.Screen;
import tenday.console.Screen.Style;
import tenday.loop.Message;
import tenday.process.FileNames;
import tenday.terminal.Keyboard;
import tenday.text.Text;

/** Shows the lines of a result that matter, and keeps the rest until it is asked for. */
final class Results {
    private static final int RESULT_LINES = 4;
    private static final int FOLDS_KEPT = 20;

    private final Keyboard keyboard;
    private final Screen screen;
    private final String workspace;
    private final Deque<String> folded = new ConcurrentLinkedDeque<>();

    Results(Keyboard keyboard, Screen screen, Path workspace) {
        this.keyboard = keyboard;
        this.screen = screen;
        this.workspace = FileNames.spell(workspace) + "/";
    }

    void show(String tool, Message.Result result) {
        String text = screen.keys().hide(result.text()).strip();
        List<String> lines = text.lines().toList();
        boolean isCommand = tool.matches("bash|job");
        // After a pipe into tail, the exit code says nothing of the build.
        boolean mayHaveFailed =
                result.exitCode().orElse(0) != 0 || text.contains("[ERROR]") || text.contains("BUILD FAILED");
        List<String> problems =
                isCommand && mayHaveFailed && lines.size() > RESULT_LINES + 1 ? Excerpt.problems(lines) : List.of();
        List<String> shown = problems.isEmpty()
                ? usualLines(tool, lines, isCommand, result.failed())
                : Stream.concat(problems.stream(), Stream.of(lines.get(lines.size() - 1)))
                        .toList();
        boolean isBad = result.failed() || !problems.isEmpty();
        List<String> rows = new ArrayList<>(shown.stream()
                .map(line -> isBad
                        ? Text.shorten(line.replace(workspace, ""), 300)
                        : Text.shorten(line.replace("\t", "  "), keyboard.width() - 6))
                .toList());
        if (!rows.equals(lines)) {
            fold(text);
        }
        if (shown.size() < lines.size()) {
            rows.add(
                    isCommand ? 0 : rows.size(),
                    "… " + Text.count(lines.size() - shown.size(), shown.isEmpty() ? "line" : "more line")
                            + (keyboard.redraws() ? " (Ctrl-O)" : " (/output)"));
        }
        keyboard.print(rows.stream()
                .map(row -> screen.paint(isBad ? Style.RED : Style.DIM, "  │ " + row))
                .collect(joining("\n")));
    }

    /** A command's last lines say how it went. What was read needs no showing at all. */
    private static List<String> usualLines(String tool, List<String> lines, boolean isCommand, boolean failed) {
        if (!failed && tool.matches("read_file|skill")) {
            return List.of();
        } else if (lines.size() <= RESULT_LINES + 1 || (!failed && tool.equals("todo"))) {
            return lines;
        }
        List<String> success = isCommand ? Excerpt.success(lines) : List.of();
        if (!success.isEmpty()) {
            return Stream.concat(success.stream(), Stream.of(lines.get(lines.size() - 1)))
                    .toList();
        }
        return isCommand ? lines.subList(lines.size() - RESULT_LINES, lines.size()) : lines.subList(0, RESULT_LINES);
    }

    private void fold(String text) {
        folded.addLast(text);
        if (folded.size() > FOLDS_KEPT) {
            folded.pollFirst();
        }
    }

    /** The latest output that was folded, and the next time the one before it. */
    Optional<String> unfold() {
        return Optional.ofNullable(folded.pollLast());
    }
}

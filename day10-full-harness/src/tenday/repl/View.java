package tenday.repl;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tenday.console.Screen;
import tenday.console.Screen.Style;
import tenday.files.FileNames;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.run.Ending;
import tenday.terminal.Keyboard;
import tenday.terminal.Markdown;
import tenday.text.Text;

/** Shows a run to someone who wants the work done: the model's words in full, and the rest in brief. */
final class View implements Listener {
    private static final int RESULT_LINES = 4;
    private static final int FOLDS_KEPT = 20;
    private static final int CALLS_RECALLED = 5;

    private final Keyboard keyboard;
    private final Screen screen;
    private final Markdown markdown;
    private final StringBuilder written = new StringBuilder();
    private final Deque<String> folded = new ConcurrentLinkedDeque<>();
    private final String workspace;
    private String tool = "";

    View(Keyboard keyboard, Screen screen, Path workspace) {
        this.workspace = FileNames.spell(workspace) + "/";
        this.keyboard = keyboard;
        this.screen = screen;
        markdown = new Markdown(screen, keyboard::width, keyboard::printAnswer);
    }

    @Override
    public void on(Event event) {
        if (event instanceof Event.Writing writing) {
            write(writing.text());
        } else if (event instanceof Event.Replied replied) {
            finish(replied.reply().message().text());
        } else if (event instanceof Event.Calling calling) {
            tool = calling.call().name();
            keyboard.print(screen.paint(Style.CYAN, "● ") + screen.paint(Style.BOLD, fit(brief(calling.call()), 2)));
        } else if (event instanceof Event.Added added && added.message() instanceof Message.Result result) {
            result(result);
        } else if (event instanceof Event.Notice notice) {
            notice("", notice);
        } else if (event instanceof Event.Inner inner && inner.event() instanceof Event.Calling calling) {
            aside(fit(inner.name() + ": " + brief(calling.call()), 2));
        } else if (event instanceof Event.Inner inner && inner.event() instanceof Event.Notice notice) {
            notice(inner.name() + ": ", notice);
        }
    }

    private synchronized void write(String piece) {
        if (keyboard.redraws()) { // What cannot be redrawn gets only whole replies, so a pipe never holds half of one.
            markdown.add(written.toString().isBlank() ? piece.stripLeading() : piece);
            written.append(piece);
        }
    }

    private synchronized void finish(String whole) {
        if (written.isEmpty() && keyboard.redraws()) {
            markdown.add(whole.strip());
        } else if (written.isEmpty() && !whole.isBlank()) {
            keyboard.printAnswer(screen.paint(Style.PLAIN, whole.strip()));
        }
        markdown.end();
        written.setLength(0);
    }

    /** A notice about a reply comes before the reply is finished, and must not overtake its last line. */
    private synchronized void endLine() {
        markdown.end();
    }

    private void notice(String who, Event.Notice notice) {
        switch (notice.level()) {
            case DETAIL -> {} // The status line and the question have said it.
            case CHANGE -> diff(notice.text());
            case INFO -> {
                endLine();
                say(Style.DIM, who + notice.kind() + ": " + notice.text());
            }
            case WARNING -> say(Style.YELLOW, who + notice.kind() + ": " + notice.text());
        }
    }

    private static String brief(ToolCall call) {
        JsonNode arguments = call.json();
        String subject = Stream.of("command", "pattern", "path", "prompt", "name")
                .filter(arguments::has)
                .map(name -> arguments.path(name).asText())
                .findFirst()
                .orElse(call.name().equals("todo") ? "" : call.arguments());
        String how = Stream.of("background", "outside_sandbox")
                .filter(flag -> arguments.path(flag).asBoolean())
                .map(flag -> " (" + flag.replace('_', ' ') + ")")
                .collect(joining());
        return call.name() + how + " " + subject.replaceAll("\\s+", " ");
    }

    private void result(Message.Result result) {
        String text = screen.keys().hide(result.text()).strip();
        List<String> lines = text.lines().toList();
        boolean isCommand = tool.matches("bash|job");
        // After a pipe into tail, the exit code says nothing of the build.
        boolean mayHaveFailed =
                result.exitCode().orElse(0) != 0 || text.contains("[ERROR]") || text.contains("BUILD FAILED");
        List<String> problems =
                isCommand && mayHaveFailed && lines.size() > RESULT_LINES + 1 ? Excerpt.problems(lines) : List.of();
        List<String> shown = problems.isEmpty()
                ? usualLines(lines, isCommand, result.failed())
                : Stream.concat(problems.stream(), Stream.of(lines.get(lines.size() - 1)))
                        .toList();
        boolean isBad = result.failed() || !problems.isEmpty();
        List<String> rows = new ArrayList<>(shown.stream()
                .map(line -> isBad ? Text.shorten(line.replace(workspace, ""), 300) : fit(line, 4))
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
    private List<String> usualLines(List<String> lines, boolean isCommand, boolean failed) {
        if (!failed && tool.matches("read_file|skill")) {
            return List.of();
        } else if (lines.size() <= RESULT_LINES + 1 || (!failed && tool.equals("todo"))) {
            return lines;
        }
        return isCommand ? lines.subList(lines.size() - RESULT_LINES, lines.size()) : lines.subList(0, RESULT_LINES);
    }

    private void fold(String text) {
        folded.addLast(text);
        if (folded.size() > FOLDS_KEPT) {
            folded.pollFirst();
        }
    }

    /** Shows the latest output that was folded, and the next time the one before it. */
    void unfold() {
        String text = folded.pollLast();
        say(text == null ? Style.DIM : Style.PLAIN, text == null ? "No more output is folded." : text);
    }

    String fit(String text, int margin) {
        return Text.shorten(screen.keys().hide(text).replace("\t", "  "), keyboard.width() - margin - 2);
    }

    void diff(String diff) {
        keyboard.print(diff.lines()
                .map(line -> "  "
                        + screen.paint(
                                line.startsWith("+") ? Style.GREEN : line.startsWith("-") ? Style.RED : Style.DIM,
                                line))
                .collect(joining("\n")));
    }

    /** Ends a reply that was cut short, and then speaks. */
    void say(Style style, String text) {
        if (style == Style.YELLOW || style == Style.RED) {
            finish("");
        }
        keyboard.print(text.lines().map(line -> screen.paint(style, line)).collect(joining("\n")));
    }

    void aside(String text) {
        keyboard.print(screen.paint(Style.DIM, "  " + text));
    }

    void stopped(Ending ending) {
        say(Style.RED, (ending.isUsage() ? "" : ending.name() + ": ") + ending.text());
    }

    void typed(String line) {
        if (keyboard.redraws()) {
            List<String> lines = line.lines().toList();
            String shown = lines.stream()
                    .limit(6)
                    .map(row -> Text.shorten(screen.keys().hide(row), 1_000))
                    .collect(joining("\n  "));
            keyboard.print("\n" + screen.paint(Style.GREEN, "> ") + screen.paint(Style.PLAIN, shown)
                    + (lines.size() > 6 ? "\n  … " + Text.count(lines.size() - 6, "more line") : ""));
        }
    }

    /** The last turn of a resumed conversation: what was asked, the last few calls, and the model's last words. */
    void recall(List<Message> messages) {
        int start = IntStream.range(0, messages.size())
                .filter(i -> messages.get(i) instanceof Message.User)
                .max()
                .orElse(0);
        List<Message.Assistant> replies = messages.subList(start, messages.size()).stream()
                .filter(Message.Assistant.class::isInstance)
                .map(Message.Assistant.class::cast)
                .toList();
        aside(fit("user: " + messages.get(start).text().replaceAll("\\s+", " "), 2));
        List<ToolCall> calls =
                replies.stream().flatMap(reply -> reply.calls().stream()).toList();
        if (calls.size() > CALLS_RECALLED) {
            aside("… " + Text.count(calls.size() - CALLS_RECALLED, "earlier call"));
        }
        calls.stream()
                .skip(Math.max(0, calls.size() - CALLS_RECALLED))
                .forEach(call -> aside(fit("● " + brief(call), 2)));
        replies.stream()
                .map(Message::text)
                .filter(text -> !text.isBlank())
                .reduce((earlier, later) -> later)
                .ifPresent(last ->
                        say(Style.PLAIN, Text.shorten(screen.keys().hide(last).strip(), 2_000)));
    }
}

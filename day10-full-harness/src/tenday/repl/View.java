package tenday.repl;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tenday.console.Screen;
import tenday.console.Screen.Style;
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

    private final Keyboard keyboard;
    private final Screen screen;
    private final Markdown markdown;
    private final StringBuilder written = new StringBuilder();
    private String tool = "";

    View(Keyboard keyboard, Screen screen) {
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
        return call.name() + " " + subject.replaceAll("\\s+", " ");
    }

    /** A command's last lines say how it went. What was read needs no showing at all. */
    private void result(Message.Result result) {
        List<String> lines = screen.keys().hide(result.text()).strip().lines().toList();
        int shown = result.failed() || !tool.matches("read_file|skill|todo")
                ? RESULT_LINES
                : tool.equals("todo") ? lines.size() : 0;
        int hidden = lines.size() > shown + 1 || shown == 0 ? lines.size() - shown : 0;
        List<String> rows = new ArrayList<>(
                tool.equals("bash") ? lines.subList(hidden, lines.size()) : lines.subList(0, lines.size() - hidden));
        if (hidden > 0) {
            rows.add(
                    tool.equals("bash") ? 0 : rows.size(),
                    "… " + Text.count(hidden, shown == 0 ? "line" : "more line"));
        }
        keyboard.print(rows.stream()
                .map(row -> screen.paint(
                        result.failed() ? Style.RED : Style.DIM,
                        "  │ " + (result.failed() ? Text.shorten(row, 300) : fit(row, 4))))
                .collect(joining("\n")));
    }

    private String fit(String text, int margin) {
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

    /** Where a resumed conversation left off. */
    void recall(List<Message> messages) {
        for (Class<? extends Message> kind : List.of(Message.User.class, Message.Assistant.class)) {
            messages.stream()
                    .filter(message ->
                            kind.isInstance(message) && !message.text().isBlank())
                    .reduce((earlier, later) -> later)
                    .ifPresent(last ->
                            aside(fit(last.role() + ": " + last.text().replaceAll("\\s+", " "), 2)));
        }
    }
}

package tenday.repl;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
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
    private static final int CALLS_RECALLED = 5;

    private final Keyboard keyboard;
    private final Screen screen;
    private final Markdown markdown;
    private final StringBuilder written = new StringBuilder();
    private final Results results;
    private String tool = "";

    View(Keyboard keyboard, Screen screen, Path workspace) {
        results = new Results(keyboard, screen, workspace);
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
            results.show(tool, result);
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

    void unfold() {
        results.unfold().ifPresentOrElse(text -> say(Style.PLAIN, text), () -> aside("No more output is folded."));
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

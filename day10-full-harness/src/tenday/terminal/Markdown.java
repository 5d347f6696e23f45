package tenday.terminal;

import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.AttributedString;
import tenday.console.Screen;
import tenday.console.Screen.Style;

/** Renders Markdown as it arrives, a row at a time. A parser would need the whole text first. */
public final class Markdown {
    private static final Pattern SPAN = Pattern.compile("`([^`]+)`|\\*\\*([^*]+)\\*\\*");
    private static final Pattern LEAD = Pattern.compile(" *(?:[-*+•]|\\d+[.)]|>) +| *");

    private final Screen screen;
    private final IntSupplier width;
    private final Consumer<String> out;
    private final StringBuilder row = new StringBuilder();
    private boolean inCode;

    public Markdown(Screen screen, IntSupplier width, Consumer<String> out) {
        this.screen = screen;
        this.width = width;
        this.out = out;
    }

    public void add(String piece) {
        int columns = width.getAsInt();
        for (int i = 0; i < piece.length(); i++) {
            char next = piece.charAt(i);
            if (Character.isWhitespace(next) && !inCode) {
                wrap(columns);
            }
            if (next == '\n') {
                print(row.toString());
                row.setLength(0);
            } else if (next != '\r') {
                row.append(next);
            }
        }
    }

    public void end() {
        add(row.isEmpty() ? "" : "\n");
        inCode = false;
    }

    /** Breaks between words only, so a key is always hidden whole, and never inside `code` or **bold**. */
    private void wrap(int columns) {
        if (row.length() * 2 < columns || row.charAt(0) == '|' || columnsOf(row) < columns) {
            return;
        }
        String text = row.toString();
        Matcher lead = LEAD.matcher(text);
        int indent = lead.lookingAt() ? lead.end() : 0;
        int end = Math.min(text.length(), columns * 2);
        for (int at = text.lastIndexOf(' ', end); at > indent; at = text.lastIndexOf(' ', at - 1)) {
            String head = text.substring(0, at);
            String bare = SPAN.matcher(head).replaceAll("");
            if (columnsOf(head) < columns && !bare.contains("`") && !bare.contains("**")) {
                print(head);
                row.replace(0, at + 1, " ".repeat(indent));
                return;
            }
        }
        if (text.length() > columns * 3) { // No good place. The terminal will break it.
            print(text);
            row.setLength(0);
        }
    }

    private static int columnsOf(CharSequence text) {
        return new AttributedString(text.toString().replaceAll("`|\\*\\*", "")).columnLength();
    }

    private void print(String line) {
        if (line.stripLeading().startsWith("```")) {
            inCode = !inCode;
            out.accept(screen.paint(Style.DIM, line));
        } else if (inCode) {
            out.accept(screen.paint(Style.CYAN, line));
        } else if (line.matches("#{1,6} .*")) {
            out.accept(screen.paint(Style.BOLD, line.replaceAll("^#+ |\\*\\*", "")));
        } else {
            String safe = screen.paint(Style.PLAIN, line.replaceFirst("^( *)[-*+] ", "$1• "));
            out.accept(SPAN.matcher(safe)
                    .replaceAll(span -> Matcher.quoteReplacement(
                            span.group(1) != null
                                    ? screen.paint(Style.CYAN, span.group(1))
                                    : screen.paint(Style.BOLD, span.group(2)))));
        }
    }
}

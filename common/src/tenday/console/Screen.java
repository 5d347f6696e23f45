package tenday.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import tenday.text.Keys;
import tenday.text.Text;

/** One output stream. All text passes through here, so no key and no control character gets out. */
public record Screen(PrintStream stream, boolean colour, Keys keys) {
    /** The course's colours, as ANSI codes. */
    public enum Style {
        PLAIN("0"),
        BOLD("1"),
        DIM("2"),
        RED("1;31"),
        GREEN("1;32"),
        YELLOW("1;33"),
        BLUE("1;34"),
        CYAN("1;36");

        private final String code;

        Style(String code) {
            this.code = code;
        }
    }

    static Screen standardOutput() {
        return new Screen(open(FileDescriptor.out, "stdout"), false, Keys.NONE);
    }

    static Screen standardError(Map<String, String> environment) {
        boolean wanted = environment.getOrDefault("NO_COLOR", "").isEmpty() && !"dumb".equals(environment.get("TERM"));
        return new Screen(open(FileDescriptor.err, "stderr"), wanted && errorIsTerminal(), Keys.NONE);
    }

    /** UTF-8 whatever the locale: under LC_ALL=C, System.out would print Chinese as "??". */
    private static PrintStream open(FileDescriptor stream, String name) {
        return new PrintStream(
                new FileOutputStream(stream), true, WindowsConsole.of(name).orElse(UTF_8));
    }

    /** System.console() speaks only for standard input and output. A terminal is a character device. */
    private static boolean errorIsTerminal() {
        try {
            return ((int) Files.getAttribute(Path.of("/dev/fd/2"), "unix:mode") & 0xF000) == 0x2000;
        } catch (IOException | UnsupportedOperationException notUnix) {
            return false;
        }
    }

    Screen hiding(Keys known) {
        return new Screen(stream, colour, known);
    }

    public String paint(Style style, String text) {
        String safe = Text.visible(keys.hide(text));
        return colour && style != Style.PLAIN ? "\033[" + style.code + "m" + safe + "\033[0m" : safe;
    }

    void print(Style style, String text) {
        stream.print(paint(style, text) + "\n");
    }

    /** A label in the margin, and the text's lines beside it. */
    public void print(Style labelStyle, String label, Style style, String text) {
        String margin = "%-7s".formatted(label) + " ";
        String indented = text.stripTrailing().replace("\n", "\n" + " ".repeat(margin.length()));
        stream.print(paint(labelStyle, margin) + paint(style, indented) + "\n");
    }
}

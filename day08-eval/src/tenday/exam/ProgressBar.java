package tenday.exam;

import tenday.console.Console;
import tenday.console.Screen;
import tenday.text.Text;

/** A bar on a terminal, and a line for each finished job anywhere else. */
public final class ProgressBar {
    private static final int WIDTH = 24;

    private final Screen screen;
    private final int total;
    private int done;

    public ProgressBar(Console console, int total) {
        this.screen = console.err();
        this.total = total;
        if (screen.colour() && total > 0) {
            draw("");
        }
    }

    public synchronized void advance(String what) {
        done++;
        if (screen.colour()) {
            draw(Text.shorten(what.replace('\n', ' '), 40));
        } else {
            screen.stream().print(screen.paint(Screen.Style.PLAIN, "[" + done + "/" + total + "] " + what) + "\n");
        }
    }

    private void draw(String what) {
        String bar = "█".repeat(WIDTH * done / total) + "░".repeat(WIDTH - WIDTH * done / total);
        screen.stream()
                .print("\r\033[K"
                        + (done == total
                                ? ""
                                : bar + " " + done + "/" + total + " " + screen.paint(Screen.Style.DIM, what)));
    }
}

package tenday.chat;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import tenday.console.Screen.Style;
import tenday.steering.Brake;
import tenday.steering.Inbox;
import tenday.terminal.Keyboard;
import tenday.text.UserText;

/** Reads the keyboard for as long as the chat lasts, and sends each line where it belongs. */
final class Typist implements Runnable, Keyboard.Shortcuts {
    private final Keyboard keyboard;
    private final Inbox inbox;
    private final Brake brake;
    private final Questions questions;
    private final Commands commands;
    private final View view;
    private final AtomicBoolean oneCtrlC = new AtomicBoolean();

    Typist(Keyboard keyboard, Inbox inbox, Brake brake, Questions questions, Commands commands, View view) {
        this.keyboard = keyboard;
        this.inbox = inbox;
        this.brake = brake;
        this.questions = questions;
        this.commands = commands;
        this.view = view;
    }

    @Override
    public void run() {
        try {
            for (var line = keyboard.read(this); line.isPresent(); line = keyboard.read(this)) {
                oneCtrlC.set(false);
                route(line.get().strip());
            }
        } catch (IOException | InterruptedException e) {
            // The input has ended.
        } finally {
            questions.close();
            inbox.close();
        }
    }

    private void route(String line) throws InterruptedException {
        if (line.length() > UserText.MAX_BYTES) {
            view.say(Style.RED, "Not sent: the limit for a message is 1 MB. Put it in a file, and name that.");
        } else if (!line.isEmpty()) {
            view.typed(line);
            boolean midTurn = keyboard.isAttended() && brake.isRunning();
            if (questions.offer(line) || (midTurn && commands.show(line))) {
                return;
            }
            inbox.add(line);
            if (midTurn) {
                view.aside(
                        Inbox.isCommand(line)
                                ? "Waits for the end of this turn."
                                : "The model gets this before its next step.");
            }
        }
    }

    @Override
    public void escape() {
        brake.pull();
    }

    @Override
    public void ctrlC() {
        if (oneCtrlC.getAndSet(true)) {
            brake.quit();
        } else {
            brake.pull();
            view.aside("Ctrl-C again quits.");
        }
    }
}

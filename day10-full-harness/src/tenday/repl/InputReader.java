package tenday.repl;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import tenday.console.Screen.Style;
import tenday.steering.CancellableTurn;
import tenday.steering.Inbox;
import tenday.terminal.Keyboard;
import tenday.text.UserText;

/** Reads the keyboard for as long as the prompt is open, and sends each line where it belongs. */
final class InputReader implements Runnable, Keyboard.Shortcuts {
    private final Keyboard keyboard;
    private final Inbox inbox;
    private final CancellableTurn turn;
    private final Questions questions;
    private final Commands commands;
    private final View view;
    private final AtomicBoolean oneCtrlC = new AtomicBoolean();

    InputReader(
            Keyboard keyboard, Inbox inbox, CancellableTurn turn, Questions questions, Commands commands, View view) {
        this.keyboard = keyboard;
        this.inbox = inbox;
        this.turn = turn;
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
        if (line.length() > UserText.MAX_BYTES && keyboard.isAttended()) {
            view.say(Style.RED, Repl.TOO_LONG);
        } else if (keyboard.isAttended() && line.matches("(?i)exit|quit|:q")) {
            view.aside("Not sent. To leave, type /quit or press Ctrl-D.");
        } else if (!line.isEmpty()) {
            view.typed(line);
            boolean midTurn = keyboard.isAttended() && turn.isRunning();
            if (questions.offer(line) || (midTurn && commands.runAtOnce(line))) {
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
    public boolean isAnswer(String key) {
        return questions.isAnswerKey(key);
    }

    @Override
    public void answer(String key) {
        oneCtrlC.set(false);
        view.aside("You pressed " + key + ".");
        questions.offer(key);
    }

    @Override
    public void shiftTab() {
        commands.nextMode();
    }

    @Override
    public void ctrlO() {
        view.unfold();
    }

    @Override
    public void escape() {
        turn.cancel();
    }

    @Override
    public void ctrlC() {
        if (oneCtrlC.getAndSet(true)) {
            turn.quit();
        } else {
            turn.cancel();
            view.aside("Ctrl-C again quits.");
        }
    }
}

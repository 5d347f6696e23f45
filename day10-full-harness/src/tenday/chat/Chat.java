package tenday.chat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import tenday.budget.Price;
import tenday.console.Screen.Style;
import tenday.files.Workspace;
import tenday.front.Controls;
import tenday.front.Front;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.permissions.Asker;
import tenday.permissions.Tty;
import tenday.run.Stop;
import tenday.saved.PrivateFiles;
import tenday.saved.Shelf;
import tenday.setup.Session;
import tenday.steering.Brake;
import tenday.steering.Inbox;
import tenday.terminal.Completions;
import tenday.terminal.EditingKeyboard;
import tenday.terminal.Keyboard;
import tenday.terminal.PlainKeyboard;
import tenday.turns.Turns;

/** Two threads: this one takes a line from the inbox and runs a turn, while a {@link Typist} goes on filling it. */
public final class Chat implements Front {

    private final Keyboard keyboard;
    private final boolean planFirst;
    private final Inbox inbox = new Inbox();
    private final Brake brake = new Brake();
    private final View view;
    private final Status status;
    private final Questions questions;

    private Chat(Session session, Keyboard keyboard, boolean planFirst) throws Stop {

        this.keyboard = keyboard;
        this.planFirst = planFirst;
        view = new View(keyboard, session.console().err());
        status = new Status(keyboard, session.console().err(), Price.from(session.settings()));
        questions = new Questions(keyboard, view, status, session);
    }

    public static Front open(Session session, boolean planFirst) throws Stop, IOException, InterruptedException {
        Price.from(session.settings()); // Any complaint comes before the terminal is taken over.
        boolean attended = Tty.isAttended(session.processes());
        boolean editing = attended
                && Tty.holds("test -t 1", session.processes())
                && !session.settings().variable("TERM").orElse("dumb").startsWith("dumb");
        Keyboard keyboard = editing
                ? new EditingKeyboard(history(session), new Completions(Commands.names(), Workspace.of(session)))
                : new PlainKeyboard(session.console(), attended);
        return new Chat(session, keyboard, planFirst);
    }

    private static Optional<Path> history(Session session) {
        try {
            return Optional.of(PrivateFiles.file(Shelf.folderOf(session).resolve("history")));
        } catch (IOException e) {
            return Optional.empty(); // The journal will say what is wrong with that folder.
        }
    }

    @Override
    public String drive(Controls controls) throws Stop, IOException, InterruptedException {
        Commands commands = new Commands(controls, view, status, questions);
        status.watch(controls);
        view.recall(controls.turns().messages());
        if (keyboard.isAttended()) {
            view.say(Style.DIM, "Type a task, or /help.");
        }
        Thread typist = new Thread(new Typist(keyboard, inbox, brake, questions, commands, view));
        typist.setDaemon(true);
        typist.start();

        Optional<Stop> failure = Optional.empty();
        boolean plan = planFirst;
        for (String line = next(); !line.matches("/(quit|exit)"); line = next()) {
            boolean isTask = !Inbox.isCommand(line);
            Optional<Stop> stop = turn(plan && isTask ? "/plan " + line : line, commands, controls.turns());
            failure = failure.or(() -> stop);
            plan &= !isTask;
        }
        if (failure.isPresent() && !keyboard.isAttended()) {
            throw failure.get(); // A script goes by the exit code.
        }
        return "";
    }

    private String next() throws InterruptedException {
        status.idle();
        String line = inbox.take().orElse("/quit");
        status.busy();
        return line;
    }

    /** However a turn ends, the conversation is valid and the prompt comes back. */
    private Optional<Stop> turn(String line, Commands commands, Turns turns) throws InterruptedException {
        try {
            if (!brake.run(() -> commands.run(line))) {
                view.say(Style.YELLOW, "Stopped. Say what to do next.");
                turns.note("The user stopped you here.");
                inbox.takeMessages().forEach(turns::hear);
            }
            return Optional.empty();
        } catch (Stop stop) {
            view.stopped(stop.ending());
            return Optional.of(stop);
        } catch (IOException e) {
            view.say(Style.RED, "Reading or writing failed: " + e.getMessage());
            return Optional.empty();
        }
    }

    @Override
    public Listener view() {
        return view.andThen(status);
    }

    @Override
    public Asker asker() {
        return questions;
    }

    /** Lines from a pipe are all there from the start, and each is a turn of its own. */
    @Override
    public Loop steer(Loop loop) {
        return keyboard.isAttended() ? inbox.around(loop) : loop;
    }

    @Override
    public void close() throws IOException {
        keyboard.close();
    }
}

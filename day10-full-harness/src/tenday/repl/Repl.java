package tenday.repl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import tenday.agent.AgentParts;
import tenday.console.Screen.Style;
import tenday.files.Workspace;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.permissions.Asker;
import tenday.permissions.Tty;
import tenday.process.Platform;
import tenday.process.PrivateFiles;
import tenday.process.Processes;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Price;
import tenday.setup.Session;
import tenday.steering.CancellableTurn;
import tenday.steering.Inbox;
import tenday.terminal.Completions;
import tenday.terminal.EditingKeyboard;
import tenday.terminal.Keyboard;
import tenday.terminal.PlainKeyboard;
import tenday.text.UserText;

/** Two threads: this one takes a line from the inbox and runs a turn, while an {@link InputReader} goes on filling it. */
public final class Repl implements AutoCloseable {

    static final String TOO_LONG = "Not sent: the limit for a message is 1 MB. Put it in a file, and name that.";

    private final Keyboard keyboard;
    private final boolean planFirst;
    private final Inbox inbox = new Inbox();
    private final CancellableTurn currentTurn = new CancellableTurn();
    private final View view;
    private final Status status;
    private final Questions questions;

    private Repl(Session session, Keyboard keyboard, boolean planFirst) throws Stop {

        this.keyboard = keyboard;
        this.planFirst = planFirst;
        view = new View(keyboard, session.console().err(), session.workspace());
        status = new Status(keyboard, session.console().err(), Price.from(session.settings()));
        questions = new Questions(
                keyboard,
                view,
                status,
                Workspace.of(session.folders()),
                session.console().err());
    }

    public static Repl open(Session session, boolean planFirst) throws Stop, IOException, InterruptedException {
        Price.from(session.settings()); // Any complaint comes before the terminal is taken over.
        boolean attended = Tty.isAttended(session.processes());
        boolean editing = attended
                && Tty.holds("test -t 1", session.processes())
                && !session.settings()
                        .variable("TERM")
                        .orElse(Platform.isWindows() ? "windows" : "dumb")
                        .startsWith("dumb");
        Keyboard keyboard = editing
                ? new EditingKeyboard(
                        history(session), new Completions(Commands.names(), Workspace.of(session.folders())))
                : new PlainKeyboard(session.console(), attended);
        return new Repl(session, keyboard, planFirst);
    }

    private static Optional<Path> history(Session session) {
        try {
            return Optional.of(PrivateFiles.file(session.folders().records().resolve("history")));
        } catch (IOException e) {
            return Optional.empty(); // The journal will say what is wrong with that folder.
        }
    }

    /** Takes turns until the user is done. The agent must have this prompt's listener, asker and steering. */
    public void run(AgentParts agent) throws Stop, InterruptedException {
        Commands commands = new Commands(agent, view, status, questions);
        status.watch(agent);
        commands.resuming().showWhereItWas();
        if (keyboard.isAttended()) {
            view.say(Style.DIM, "Type a task, or /help. Ctrl-D quits.");
        }
        Thread reader = Processes.daemon(new InputReader(keyboard, inbox, currentTurn, questions, commands, view));
        reader.start();
        try {
            takeTurns(commands, agent);
        } finally {
            if (keyboard.isAttended() && !agent.turns().messages().isEmpty()) {
                view.say(
                        Style.DIM,
                        "To go on later, start with --continue, or --resume "
                                + agent.turns().id());
            }
        }
    }

    /** Begins with the list of saved conversations. */
    public void offerResume() throws InterruptedException {
        inbox.add("/resume");
    }

    private void takeTurns(Commands commands, AgentParts agent) throws Stop, InterruptedException {
        Optional<Stop> failure = Optional.empty();
        boolean plan = planFirst;
        for (String line = next(); !line.matches("/(quit|exit)"); line = next()) {
            boolean isTask = !Inbox.isCommand(line);
            Optional<Stop> stop = turn(plan && isTask ? "/plan " + line : line, commands, agent);
            failure = failure.or(() -> stop);
            plan &= !isTask;
        }
        if (failure.isPresent() && !keyboard.isAttended()) {
            throw failure.get(); // A script goes by the exit code.
        }
    }

    private String next() throws InterruptedException {
        status.idle();
        String line = inbox.take().orElse("/quit");
        status.busy();
        return line;
    }

    /** However a turn ends, the conversation is valid and the prompt comes back. */
    private Optional<Stop> turn(String line, Commands commands, AgentParts agent) throws InterruptedException {
        try {
            if (line.length() > UserText.MAX_BYTES) {
                throw Stop.usage(TOO_LONG);
            }
            if (currentTurn.run(() -> run(line, commands)).isEmpty()) {
                view.say(Style.YELLOW, "Stopped. Say what to do next.");
                if (commands.startsTurn(line)) {
                    agent.turns().note("The user stopped you here.");
                    inbox.takeMessages().forEach(agent.turns()::hear);
                }
            }
            return Optional.empty();
        } catch (Stop stop) {
            view.stopped(stop.ending());
            return Optional.of(stop);
        }
    }

    private static boolean run(String line, Commands commands) throws Stop, InterruptedException {
        try {
            commands.run(line);
            return true;
        } catch (IOException e) {
            throw new Stop(Ending.ioError(e));
        }
    }

    public Listener listener() {
        return view.andThen(status);
    }

    public boolean isAttended() {
        return keyboard.isAttended();
    }

    public Asker asker() {
        return questions;
    }

    /** Lines from a pipe are all there from the start, and each is a turn of its own. */
    public Hook steering() {
        return keyboard.isAttended() ? inbox : new Hook() {};
    }

    @Override
    public void close() throws IOException {
        status.close();
        keyboard.close();
    }
}

package tenday.repl;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import tenday.agent.AgentParts;
import tenday.console.Screen.Style;
import tenday.loop.CallInterrupted;
import tenday.loop.Event;
import tenday.permissions.Mode;
import tenday.run.Stop;
import tenday.setup.Named;
import tenday.steering.Inbox;

/** What a line means: a command, or a message for the model. */
record Commands(AgentParts agent, View view, Status status, Questions questions) {
    private static final String HELP = """
            /plan TASK       look first, and ask before carrying it out
            /mode [MODE]     read-only, ask, accept-edits or auto; or Shift-Tab
            /permissions     the rules; /permissions forget takes back your answers
            /model [NAME]    another model on the same server
            /output          the last folded output; or Ctrl-O
            /diff            what the agent has changed
            /undo            take back its last turn
            /redo            take back the last /undo
            /context         what fills the window
            /compact [KEEP]  summarise the conversation now, keeping what you name
            /clear           start a new conversation
            /resume [ID]     go on with a saved one
            /cost            tokens and money so far
            /help            this list
            /quit            or Ctrl-D
            !COMMAND runs as you, and the model sees its output. @FILE attaches a file.
            Type while the agent works, to steer it. Esc or Ctrl-C stops it.
            Tab completes a /command or an @file. Up recalls a message.
            Ctrl-J, Alt-Enter, or \\ and Enter, starts a new line.""";

    static List<String> names() {
        return HELP.lines()
                .filter(line -> line.startsWith("/"))
                .map(line -> line.replaceFirst(" .*", ""))
                .toList();
    }

    /** Runs the command if it is safe in the middle of a turn. Returns whether it was one of those. */
    boolean runAtOnce(String line) {
        try {
            return anyTime(line);
        } catch (Stop stop) {
            view.stopped(stop.ending());
            return true;
        }
    }

    private boolean anyTime(String line) throws Stop {
        switch (form(line)) {
            case "/", "/help" ->
                say(HELP + (agent.skills().isEmpty() ? "" : "\nSkills: /" + String.join(", /", agent.skills())));
            case "/cost" -> say(status.cost());
            case "/diff" -> view.diff(agent.undo().diff());
            case "/output" -> view.unfold();
            case "/permissions" -> say(agent.policy().describe());
            case "/model" -> say("The model is " + agent.turns().model() + ". Change it with /model NAME.");
            case "/mode" ->
                say("The mode is " + agent.policy().mode() + ". Change it with /mode and one of "
                        + List.of(Mode.values()) + ".");
            case "/mode …" -> setMode(Named.oneOf(Mode.values(), argument(line), "The mode"));
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Whether the model will be at work, and so should hear of it if the user stops this. */
    boolean startsTurn(String line) {
        return !Inbox.isCommand(line) || form(line).equals("/plan …") || namesSkill(line);
    }

    private boolean namesSkill(String line) {
        String word = line.split("\\s", 2)[0];
        return word.startsWith("/") && !names().contains(word) && agent.skills().contains(word.substring(1));
    }

    void run(String line) throws Stop, IOException, InterruptedException {
        if (!Inbox.isCommand(line) || namesSkill(line)) {
            agent.turns().say(line);
        } else if (line.startsWith("!")) {
            runAsUser(line.substring(1).strip());
        } else if (!anyTime(line)) {
            betweenTurns(line, argument(line));
        }
    }

    private void betweenTurns(String line, String argument) throws Stop, IOException, InterruptedException {
        switch (form(line)
                + (argument.matches("anyway|forget") && form(line).matches("/(undo|redo|permissions) …")
                        ? argument
                        : "")) {
            case "/plan …" -> plan(argument);
            case "/model …" -> {
                agent.turns().setModel(argument);
                say("The model is now " + argument + ". The window and the price stay as they were.");
            }
            case "/undo", "/undo …anyway" -> new UndoCommands(agent, view, questions).undo(!argument.isEmpty());
            case "/redo", "/redo …anyway" -> new UndoCommands(agent, view, questions).redo(!argument.isEmpty());
            case "/permissions …forget" -> {
                agent.policy().forgetAnswers();
                say(agent.policy().describe());
            }
            case "/context" -> say(agent.turns().describeContext(agent.window()));
            case "/compact", "/compact …" ->
                say(agent.turns().compact(argument) ? "Compacted." : "Nothing was compacted.");
            case "/clear" -> {
                agent.turns().clear();
                status.on(new Event.Rewritten(List.of()));
                say("A new conversation. /resume brings an old one back.");
            }
            case "/resume" -> resuming().pick();
            case "/resume …" -> resuming().resume(argument);
            default -> {
                String word = line.split("\\s", 2)[0];
                throw Stop.usage(HELP.lines()
                        .filter(usage -> usage.startsWith(word + " "))
                        .findFirst()
                        .map(usage -> "Write it so: " + usage)
                        .orElse("There is no command " + word + ". /help lists them."));
            }
        }
    }

    /** The command's name, and an ellipsis if anything follows it. */
    private static String form(String line) {
        return line.split("\\s", 2)[0].toLowerCase(Locale.ROOT)
                + (argument(line).isEmpty() ? "" : " …");
    }

    private static String argument(String line) {
        return line.replaceFirst("^\\S*\\s*", "");
    }

    Resuming resuming() {
        return new Resuming(agent, view, status, questions);
    }

    private void say(String text) {
        view.say(Style.PLAIN, text);
    }

    private void runAsUser(String command) throws Stop, IOException, InterruptedException {
        try {
            say(agent.shells().runAsUser(command, agent.turns()));
        } catch (CallInterrupted stopped) {
            say(stopped.soFar());
            throw stopped;
        }
    }

    /** Never auto, since a call could slip through on the way past it. */
    void nextMode() {
        try {
            setMode(
                    switch (agent.policy().mode()) {
                        case READ_ONLY, AUTO -> Mode.ASK;
                        case ASK -> Mode.ACCEPT_EDITS;
                        case ACCEPT_EDITS -> Mode.READ_ONLY;
                    });
        } catch (Stop onlyForAuto) {
            throw new AssertionError(onlyForAuto);
        }
    }

    private void setMode(Mode mode) throws Stop {
        agent.setMode(mode);
        say("The mode is now " + mode + ".");
        status.refresh();
    }

    private void plan(String task) throws Stop, InterruptedException {
        for (String request = task; !request.isEmpty(); ) {
            agent.turns().plan(request);
            String answer = questions
                    .ask(new Questions.Form(
                            "Carry out this plan?",
                            "y yes, with edits unasked; n no; or n and what to change",
                            "yn",
                            line -> line.matches("(?is)y|yes|no?([\\s,:].*)?"),
                            false))
                    .orElse("n");
            if (answer.matches("(?i)y|yes")) {
                setMode(Collections.max(
                        List.of(Mode.ACCEPT_EDITS, agent.policy().mode())));
                agent.turns().say("The plan is approved. Carry it out.");
                return;
            }
            request = answer.replaceFirst("(?i)no?[\\s,:]*", "");
        }
        say("The plan was not carried out.");
    }
}

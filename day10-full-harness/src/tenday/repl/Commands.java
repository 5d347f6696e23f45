package tenday.repl;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tenday.agent.CodingAgent;
import tenday.console.Screen.Style;
import tenday.loop.Event;
import tenday.permissions.Mode;
import tenday.run.Stop;
import tenday.steering.Inbox;

/** What a line means: a slash command, or a message for the model. */
record Commands(CodingAgent agent, View view, Status status, Questions questions) {
    private static final String HELP = """
            /plan TASK     look first, and ask before carrying it out
            /mode [MODE]   read-only, ask, accept-edits or auto
            /model [NAME]  another model on the same server
            /diff          what the file tools have changed
            /undo          take back their last turn
            /compact       summarise the conversation now
            /clear         start a new conversation
            /resume [ID]   list the saved ones, or go on with one
            /cost          tokens and money so far
            /help          this list
            /quit          or Ctrl-D

            Type while the agent works, to steer it. Esc or Ctrl-C stops it.
            Tab completes a /command or an @file. Up recalls a message.
            Alt-Enter, or \\ and Enter, starts a new line.""";

    static List<String> names() {
        return HELP.lines()
                .filter(line -> line.startsWith("/"))
                .map(line -> line.replaceFirst(" .*", ""))
                .toList();
    }

    /** Runs the command if it only shows something, which is safe in the middle of a turn. Returns whether it did. */
    boolean show(String line) {
        switch (line.toLowerCase(Locale.ROOT)) {
            case "/", "/help" -> view.say(Style.PLAIN, HELP);
            case "/cost" -> view.say(Style.PLAIN, status.cost());
            case "/diff" -> view.diff(agent.diff());
            case "/model" -> view.say(Style.PLAIN, "The model is " + agent.model() + ". Change it with /model NAME.");
            case "/mode" ->
                view.say(
                        Style.PLAIN,
                        "The mode is " + agent.mode() + ". Change it with /mode and one of " + List.of(Mode.values())
                                + ".");
            default -> {
                return false;
            }
        }
        return true;
    }

    void run(String line) throws Stop, IOException, InterruptedException {
        if (!Inbox.isCommand(line)) {
            agent.run(line);
        } else if (!show(line)) {
            String[] words = line.split("\\s+", 2);
            String argument = words.length > 1 ? words[1] : "";
            switch (words[0].toLowerCase(Locale.ROOT) + (argument.isEmpty() ? "" : " …")) {
                case "/plan …" -> plan(argument);
                case "/mode …" -> mode(argument);
                case "/model …" -> {
                    agent.setModel(argument);
                    view.say(
                            Style.PLAIN,
                            "The model is now " + argument + ". The window and the price stay as they were.");
                }
                case "/undo" ->
                    view.say(
                            Style.PLAIN,
                            agent.undo()
                                    .orElse(
                                            "Nothing to undo. Only the file tools' changes since this agent started are covered, not those of shell commands."));
                case "/compact" -> view.say(Style.PLAIN, agent.compact() ? "Compacted." : "Nothing was compacted.");
                case "/clear" -> {
                    agent.clear();
                    status.on(new Event.Rewritten(List.of()));
                    view.say(Style.PLAIN, "A new conversation. /resume brings an old one back.");
                }
                case "/resume" -> view.say(Style.PLAIN, agent.describeSaved());
                case "/resume …" -> {
                    agent.resume(argument);
                    view.recall(agent.messages());
                }
                default ->
                    throw Stop.usage(HELP.lines()
                            .filter(usage -> usage.startsWith(words[0] + " "))
                            .findFirst()
                            .map(usage -> "Write it so: " + usage)
                            .orElse("There is no command " + words[0] + ". /help lists them."));
            }
        }
    }

    private void mode(String name) throws Stop {
        Mode mode = Stream.of(Mode.values())
                .filter(known -> known.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Stop.usage("The modes are " + List.of(Mode.values()) + "."));
        setMode(mode);
    }

    private void setMode(Mode mode) throws Stop {
        agent.setMode(mode);
        view.say(Style.PLAIN, "The mode is now " + mode + ".");
    }

    private void plan(String task) throws Stop, InterruptedException {
        for (String request = task; !request.isEmpty(); ) {
            agent.plan(request);
            String answer = questions
                    .ask(
                            "Carry out this plan?",
                            "y yes, with edits unasked; n no; or n and what to change",
                            line -> line.matches("(?is)y|yes|no?([\\s,:].*)?"))
                    .orElse("n");
            if (answer.matches("(?i)y|yes")) {
                setMode(Collections.max(List.of(Mode.ACCEPT_EDITS, agent.mode())));
                agent.run("The plan is approved. Carry it out.");
                return;
            }
            request = answer.replaceFirst("(?i)no?[\\s,:]*", "");
        }
        view.say(Style.PLAIN, "The plan was not carried out.");
    }
}

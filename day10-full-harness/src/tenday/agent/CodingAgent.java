package tenday.agent;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tenday.jobs.RunningCommand;
import tenday.loop.CallInterrupted;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.Usage;
import tenday.permissions.Mode;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.saved.SavedConversation;
import tenday.settings.Keys;
import tenday.setup.Session;
import tenday.turns.Turns;
import tenday.undo.Undo;

/**
 * The whole agent: tools, gate, sandbox, budget, compaction, subagents and saved conversations.
 *
 * <p>It neither prints, prompts nor exits. What happens is told to a {@link Listener}, and questions go to an {@link
 * Asker}. Agents share nothing, so a program may run several at once.
 *
 * <p>One agent does one thing at a time, on the caller's thread. In the meantime, methods that would change it throw
 * {@link IllegalStateException}, as they do once it is closed. So do {@link #messages} and {@link #describeContext}.
 * Any thread may call the others that only report. To cancel a turn, interrupt its thread.
 * However a turn ends, the conversation can go on.
 */
public final class CodingAgent implements AutoCloseable {
    /**
     * @param unsandboxedByChoice whether the sandbox was turned off, which auto mode needs where there is none
     */
    record Parts(
            Turns turns,
            Undo undo,
            int window,
            Optional<String> sandbox,
            boolean unsandboxedByChoice,
            List<String> skills,
            Shells shells) {}

    private interface Work<T> {
        T run() throws Stop, IOException, InterruptedException;
    }

    private final Parts parts;
    private final Turns turns;
    private final ConversationUndo undo;
    private final Keys keys;
    private final Resources resources;
    private final TurnLock lock = new TurnLock();

    private CodingAgent(Parts parts, Keys keys, Resources resources) {
        this.parts = parts;
        this.turns = parts.turns();
        this.undo = new ConversationUndo(parts.undo(), turns, parts.shells().sandbox(), keys);
        this.keys = keys;
        this.resources = resources;
    }

    /**
     * Starts on an agent's options.
     *
     * @param workspace the folder to work in, which may be a stranger's
     * @param environment the settings, and what commands inherit but for secrets; the .env files are read too
     */
    public static AgentBuilder builder(Path workspace, Map<String, String> environment) {
        return new AgentBuilder(Surroundings.of(workspace, environment));
    }

    /** For a command line, whose launcher has read the settings already. */
    public static AgentBuilder builder(Session session) {
        return new AgentBuilder(Surroundings.of(session));
    }

    static CodingAgent open(Choices choices, Surroundings.Source source) throws Stop, InterruptedException {
        Resources resources = new Resources();
        CodingAgent agent = null;
        try {
            Surroundings around = source.open(choices, resources);
            Keys keys = around.settings().keys();
            Listener told = choices.listener;
            choices.listener = event -> told.on(new HiddenKeys(keys).in(event));
            agent = new CodingAgent(new Wiring(choices, around, resources).parts(resources), keys, resources);
            return agent;
        } catch (IOException e) {
            throw stopFor(e);
        } finally {
            if (agent == null) {
                resources.close(choices.listener);
            }
        }
    }

    /**
     * Takes one turn: the model works on the message until it answers. An &#64;path in it attaches that file, and /name at
     * its start loads that skill.
     *
     * @throws Stop if there is no answer; its {@link Ending} says why, such as a limit or the provider's error
     */
    public String run(String message) throws Stop, InterruptedException {
        return alone(() -> turns.say(required(message)));
    }

    /** Takes one turn in read-only mode, and returns a plan. To approve it, run another. */
    public String plan(String task) throws Stop, InterruptedException {
        return alone(() -> turns.plan(required(task)));
    }

    /** Adds the user's words to the conversation, without taking a turn. */
    public void addMessage(String message) {
        change(() -> turns.hear(message));
    }

    /** Tells the model, in the harness's name, of something that happened between turns. */
    public void addNote(String text) {
        change(() -> turns.note(text));
    }

    /**
     * Changes what runs unasked, from the next call on. Any thread may call this, even during a turn.
     *
     * @throws Stop if auto mode is wanted, and there is no sandbox although it was not turned off
     */
    public void setMode(Mode mode) throws Stop {
        if (mode == Mode.AUTO && sandbox().isEmpty() && !parts.unsandboxedByChoice()) {
            throw Stop.usage(
                    "Auto mode needs a sandbox. If this machine is itself disposable, start with --sandbox off.");
        }
        turns.role().policy().switchTo(mode);
    }

    /** The mode and every rule, as text for a person. */
    public String describePermissions() {
        return turns.role().policy().describe();
    }

    /** Takes back every "always" that the asker has given, those saved for this workspace too. */
    public void forgetApprovals() throws IOException {
        turns.role().policy().forgetAnswers();
    }

    /**
     * Runs a command of the user's own, with no gate and no sandbox, and tells the model. Never pass it a model's text.
     *
     * @return its output, and how it ended
     */
    public String runAsUser(String command) throws Stop, InterruptedException {

        String opening = "The user ran a command. Its output is not the user's words.\n$ " + command + "\n";
        return alone(() -> {
            try {
                String output = parts.shells().runAsUser(command);
                turns.note(keys.hide(opening + output));
                return output;
            } catch (CallInterrupted stopped) {
                turns.note(keys.hide(opening + stopped.soFar() + "[stopped by the user]"));
                throw stopped;
            }
        });
    }

    /** Another model on the same server. The window and the price stay, and so does a {@link Model} of your own. */
    public void setModel(String name) {
        change(() -> turns.setModel(name));
    }

    /** Summarises the conversation now, which costs a request. Returns whether it did. */
    public boolean compact() throws Stop, InterruptedException {
        return compact("");
    }

    /** The same, with the user's wishes about what the summary keeps. */
    public boolean compact(String wishes) throws Stop, InterruptedException {
        return alone(() -> turns.compact(wishes));
    }

    /** Takes back the declared writes of the last turn that had any, and says how that went. Commands are not covered. */
    public Optional<String> undo() {
        try (var ignored = lock.hold()) {
            return undo.lastTurn();
        }
    }

    /** The files that {@link #undo} would revert although git has their change in a commit. */
    public List<String> committedInUndo() throws Stop, InterruptedException {
        return alone(undo::committed);
    }

    /** Takes back the last undo, and says how that went. Empty if there is none, or a tool has written since. */
    public Optional<String> redo() {
        try (var ignored = lock.hold()) {
            return undo.redo();
        }
    }

    /** How many times {@link #undo} has something to take back. */
    public int turnsToUndo() {
        return parts.undo().turnsKept();
    }

    /** Starts a new conversation. The old one stays saved. */
    public void clear() throws IOException {
        try (var ignored = lock.hold()) {
            turns.clear();
        }
    }

    /**
     * Goes on with the saved conversation whose id is, or starts with, this. Every id starts with "", and then the latest is taken.
     *
     * @throws Stop if there is none, it is damaged, or another agent has it open
     */
    public void resume(String id) throws Stop, IOException {
        try (var ignored = lock.hold()) {
            turns.resume(id);
            undo.load();
        }
    }

    /** The workspace's latest saved conversations. */
    public List<SavedConversation> saved() throws IOException {
        return turns.store().list();
    }

    /** What {@link #resume} takes to bring this conversation back. */
    public String conversationId() {
        return turns.id();
    }

    /** The workspace's saved conversations, as text for a person. */
    public String describeSaved() throws IOException {
        return turns.store().describe();
    }

    /** The conversation as the model will see it. It changes during a turn, so then a listener is the way to follow it. */
    public List<Message> messages() {
        try (var ignored = lock.hold()) {
            return turns.messages();
        }
    }

    /** What {@link #undo} could take back, as text for a person. */
    public String diff() {
        return parts.undo().diff();
    }

    public Mode mode() {
        return turns.role().policy().mode();
    }

    public String model() {
        return turns.role().endpoint().model();
    }

    /** What this conversation has cost, in earlier runs too. */
    public Usage usage() {
        return turns.journal().spent();
    }

    /** What fills the window, as text for a person. */
    public String describeContext() {
        try (var ignored = lock.hold()) {
            return turns.describeContext(parts.window());
        }
    }

    public List<String> skills() {
        return parts.skills();
    }

    /** The command that a turn is waiting for. */
    public Optional<RunningCommand> runningCommand() {
        return parts.shells().watch().current();
    }

    public int backgroundJobs() {
        return parts.shells().jobs().running().size();
    }

    public int contextWindow() {
        return parts.window();
    }

    /** The sandbox's name. Empty if commands run without one. */
    public Optional<String> sandbox() {
        return parts.sandbox();
    }

    /** Cancels a turn that is under way, ends the background jobs and MCP servers, and deletes temporary files. It may be called again. */
    @Override
    public void close() {
        if (lock.close()) {
            resources.close(turns.role().listener());
        }
    }

    private void change(Runnable change) {
        try (var ignored = lock.hold()) {
            change.run();
        }
    }

    private <T> T alone(Work<T> work) throws Stop, InterruptedException {
        try (var ignored = lock.hold()) {
            try {
                return work.run();
            } finally {
                undo.save();
            }
        } catch (IOException e) {
            throw stopFor(e);
        } catch (Stop stop) {
            throw new HiddenKeys(keys).in(stop);
        }
    }

    private static String required(String message) throws Stop {
        if (message.isBlank()) {
            throw Stop.usage("The message is empty. Say what to do.");
        }
        return message;
    }

    private static Stop stopFor(IOException cause) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        return new Stop(Ending.ioError(cause));
    }
}

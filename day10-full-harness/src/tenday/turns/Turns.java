package tenday.turns;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tenday.context.Compaction;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.Usage;
import tenday.permissions.Mode;
import tenday.run.Stop;
import tenday.saved.ConversationStore;
import tenday.saved.Journal;
import tenday.secrets.Secrets;
import tenday.subagents.Role;
import tenday.text.Text;
import tenday.undo.Undo;

/** Runs the same loop on the same conversation, once for each thing that the user asks. */
public final class Turns implements AutoCloseable {
    private static final String PLAN_FIRST =
            "Plan first. For now you can only look. Study what the task needs, then answer with a short"
                    + " numbered plan that names the files to change and how you will check the work.";

    /** One run of the loop, with all that is counted per turn. */
    public interface Runner {

        String run(Conversation conversation, Hook modeChange, boolean isPlan) throws Stop, InterruptedException;
    }

    private final Function<Role, AgentLoop> loops;
    private final String systemPrompt;
    private final ConversationStore store;
    private final Undo undo;
    private final Secrets secrets;
    private volatile Role role;
    private AgentLoop loop;
    private volatile Journal journal;
    private @Nullable Conversation conversation;
    private final List<String> waitingNotes = new ArrayList<>();
    private Mode toldMode;
    private boolean justResumed;

    public Turns(
            Role role,
            String systemPrompt,
            Function<Role, AgentLoop> loops,
            ConversationStore store,
            Undo undo,
            Secrets secrets) {
        // The mode is this conversation's own from here on.
        toldMode = role.policy().mode();
        journal = store.create();
        Listener counting = event -> event.cost().ifPresent(usage -> journal.spend(usage));
        this.role = new Role(
                role.endpoint(),
                role.policy().in(toldMode),
                role.asker(),
                counting.andThen(role.listener()),
                role.extraTools());
        this.loops = loops;
        this.systemPrompt = systemPrompt;
        this.store = store;
        this.undo = undo;
        this.secrets = secrets;
        undo.saveIn(journal.sibling(".undo"));
        loop = loops.apply(this.role);
    }

    public String say(String message) throws Stop, InterruptedException {
        return run(hear(message), false);
    }

    private String run(Conversation current, boolean isPlan) throws Stop, InterruptedException {
        Message asked = messages().stream()
                .filter(Message.User.class::isInstance)
                .reduce((earlier, later) -> later)
                .orElseThrow();
        try {
            if (justResumed) {
                loop.compaction().renewLongList(current);
            }
            justResumed = false;
            Hook modes = new Hook() {
                @Override
                public void beforeStep(int step, Conversation unused) {
                    tellMode();
                }
            };
            return loop.runner().run(current, modes, isPlan);
        } catch (Compaction.WindowFull full) {
            // With no answer after it, a message that does not fit would count as a part of every later task.
            current.replace(withoutLast(asked));
            throw full;
        } finally {
            loop.compaction().lookForChanges(messages());
            saveState();
        }
    }

    /** Another thread may change the mode at any time. The model hears of it between steps. */
    private void tellMode() {
        if (toldMode != role.policy().mode()) {
            toldMode = role.policy().mode();
            note("The permission mode is now " + toldMode + ".");
        }
    }

    private void saveState() {
        journal.keep(loop.kept());
    }

    /** What a compaction is about to take out of the messages is saved first. */
    private Listener listener() {
        Listener beforeRewrite = event -> {
            if (event instanceof Event.Rewritten) {
                saveState();
            }
        };
        return beforeRewrite.andThen(journal).andThen(role.listener());
    }

    private List<Message> withoutLast(Message unwanted) {
        List<Message> rest = new ArrayList<>(messages());
        rest.remove(rest.lastIndexOf(unwanted));
        return rest;
    }

    /** The note asks the model to change nothing. The mode sees to it. */
    public String plan(String task) throws Stop, InterruptedException {
        Conversation current = hear(task);
        current.add(new Message.Note(PLAN_FIRST));
        AgentLoop usual = loop;
        use(loops.apply(role.in(Mode.READ_ONLY)));
        try {
            return run(current, true);
        } finally {
            use(usual);
            note("Planning is over. Wait for the user's word before you change anything.");
        }
    }

    /** Adds the user's words without running the loop. */
    public Conversation hear(String message) {
        if (conversation == null) {
            conversation = Conversation.start(systemPrompt, message, listener(), secrets::hide);
            toldMode = role.policy().mode();
            waitingNotes.forEach(this::note);
            waitingNotes.clear();
        } else {
            tellMode();
            conversation.add(new Message.User(message));
        }
        return conversation;
    }

    /** Tells the model of something that happened behind its back. */
    public void note(String text) {
        if (conversation != null) {
            conversation.add(new Message.Note(text));
        } else {
            waitingNotes.add(text);
        }
    }

    public void resume(String id) throws Stop, IOException {
        if (conversation != null && !id.isEmpty() && journal.id().startsWith(id)) {
            throw Stop.usage("That is the conversation that you are in.");
        }
        switchTo(store.open(id));
        List<Message> messages = new ArrayList<>(journal.recovered());
        messages.removeIf(Message.SystemPrompt.class::isInstance);
        messages.add(0, new Message.SystemPrompt(systemPrompt)); // AGENTS.md may have changed since.
        loop.restore(journal.kept(), messages);
        conversation = Conversation.resume(messages, listener(), secrets::hide);
        undo.load();
        justResumed = true;
        role.listener().on(Event.Notice.info("resumed", journal.id() + ", " + Text.count(messages.size(), "message")));
    }

    public void clear() throws IOException {
        switchTo(store.create());
    }

    private void switchTo(Journal next) throws IOException {
        journal.close();
        journal = next;
        undo.saveIn(journal.sibling(".undo"));
        conversation = null;
        waitingNotes.clear();
        loop = loops.apply(role);
    }

    public boolean compact(String wishes) throws Stop, InterruptedException {
        return conversation != null && loop.compaction().compactNow(conversation, wishes);
    }

    /** A loop's role is fixed. To change it, make another loop. */
    public void setModel(String model) {
        role = role.withModel(model);
        use(loops.apply(role));
    }

    private void use(AgentLoop next) {
        next.restore(loop.kept(), messages());
        loop = next;
    }

    public String id() {
        return journal.id();
    }

    /** What this conversation has cost, in earlier runs too. */
    public Usage usage() {
        return journal.spent();
    }

    public String model() {
        return role.endpoint().model();
    }

    public String describeContext(int window) {
        List<Message> messages = conversation == null ? List.of(new Message.SystemPrompt(systemPrompt)) : messages();
        return ContextReport.of(messages, loop.loop().tools().specs(), window);
    }

    public Role role() {
        return role;
    }

    public ConversationStore store() {
        return store;
    }

    public List<Message> messages() {
        return conversation == null ? List.of() : conversation.messages();
    }

    @Override
    public void close() throws IOException {
        journal.close();
    }
}

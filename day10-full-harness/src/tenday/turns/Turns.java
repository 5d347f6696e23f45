package tenday.turns;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tenday.context.Compaction;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.loop.Message;
import tenday.permissions.Mode;
import tenday.run.Stop;
import tenday.saved.Journal;
import tenday.saved.Shelf;
import tenday.subagents.Role;
import tenday.text.Text;

/** Runs the same loop on the same conversation, once for each thing that the user asks. */
public final class Turns implements AutoCloseable {
    private static final String PLAN_FIRST =
            "Plan first. For now you can only look. Study what the task needs, then answer with a short"
                    + " numbered plan that names the files to change and how you will check the work.";

    /** One run of the loop, with all that is counted per turn. */
    public interface Runner {

        String run(Loop loop, Conversation conversation, boolean isPlan) throws Stop, InterruptedException;
    }

    private final Function<Role, AgentLoop> loops;
    private final Runner runner;
    private final String systemPrompt;
    private final Shelf shelf;
    private volatile Role role;
    private AgentLoop loop;
    private volatile Journal journal;
    private @Nullable Conversation conversation;
    private boolean justResumed;

    public Turns(Role role, Function<Role, Loop> loops, Runner runner, String systemPrompt, Shelf shelf) {
        this(role, systemPrompt, loops.andThen(AgentLoop::of), runner, shelf);
    }

    public Turns(Role role, String systemPrompt, Function<Role, AgentLoop> loops, Runner runner, Shelf shelf) {
        this.role = role;
        this.loops = loops;
        this.runner = runner;
        this.systemPrompt = systemPrompt;
        this.shelf = shelf;
        loop = loops.apply(role);
        journal = shelf.create();
    }

    public String say(String message) throws Stop, InterruptedException {
        Conversation current = hear(message);
        try {
            return run(current, false);
        } catch (Compaction.WindowFull full) {
            // The user's words are never compacted, so a message that does not fit would block every later one.
            current.replace(withoutLast(new Message.User(message)));
            throw full;
        }
    }

    private String run(Conversation current, boolean isPlan) throws Stop, InterruptedException {
        try {
            if (justResumed) {
                loop.compaction().ifPresent(compaction -> compaction.renewLongList(current));
            }
            justResumed = false;
            return runner.run(loop.loop(), current, isPlan);
        } finally {
            loop.lookForChanges(messages());
            saveState();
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
            conversation = Conversation.start(systemPrompt, message, listener());
        } else {
            conversation.add(new Message.User(message));
        }
        return conversation;
    }

    /** Tells the model of something that happened behind its back. */
    public void note(String text) {
        if (conversation != null) {
            conversation.add(new Message.Note(text));
        }
    }

    public void resume(String id) throws Stop, IOException {
        if (conversation != null && !id.isEmpty() && journal.id().startsWith(id)) {
            throw Stop.usage("That is the conversation that you are in.");
        }
        switchTo(shelf.open(id));
        List<Message> messages = new ArrayList<>(journal.recovered());
        messages.removeIf(Message.SystemPrompt.class::isInstance);
        messages.add(0, new Message.SystemPrompt(systemPrompt)); // AGENTS.md may have changed since.
        loop.restore(journal.kept(), messages);
        conversation = Conversation.resume(messages, listener());
        justResumed = true;
        role.listener().on(Event.Notice.info("resumed", journal.id() + ", " + Text.count(messages.size(), "message")));
    }

    public void clear() throws IOException {
        switchTo(shelf.create());
    }

    private void switchTo(Journal next) throws IOException {
        journal.close();
        journal = next;
        conversation = null;
        loop = loops.apply(role);
    }

    public boolean compact() throws Stop, InterruptedException {
        return conversation != null
                && loop.compaction().isPresent()
                && loop.compaction().get().compactNow(conversation);
    }

    public void setMode(Mode mode) {
        become(role.in(mode));
    }

    public void setModel(String model) {
        become(role.withModel(model));
    }

    /** A loop is cheap and immutable. To change one, make another. */
    private void become(Role next) {
        role = next;
        use(loops.apply(next));
    }

    private void use(AgentLoop next) {
        next.restore(loop.kept(), messages());
        loop = next;
    }

    public String id() {
        return journal.id();
    }

    public Role role() {
        return role;
    }

    public Shelf shelf() {
        return shelf;
    }

    public List<Message> messages() {
        return conversation == null ? List.of() : conversation.messages();
    }

    @Override
    public void close() throws IOException {
        journal.close();
    }
}

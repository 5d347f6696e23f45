package tenday.turns;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tenday.context.Compaction;
import tenday.knowledge.LoadedSkills;
import tenday.knowledge.Todo;
import tenday.loop.Loop;
import tenday.loop.Message;
import tenday.saved.Kept;

/** A loop, with those of its parts that hold what must outlive it. */
public record AgentLoop(
        Loop loop,
        Turns.Runner runner,
        Optional<Compaction> compaction,
        Optional<Todo> todo,
        Optional<LoadedSkills> skills) {
    /** For a loop that was wired without naming them. */
    static AgentLoop of(Loop loop, Turns.Runner runner) {
        return new AgentLoop(loop, runner, part(Compaction.class, loop), part(Todo.class, loop), Optional.empty());
    }

    private static <T> Optional<T> part(Class<T> type, Loop loop) {
        return Stream.concat(Stream.of(loop.model()), loop.hooks().stream())
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }

    Kept kept() {
        return new Kept(
                compaction.map(part -> part.changedFiles().names()).orElse(List.of()),
                todo.map(Todo::list).orElse(""));
    }

    void restore(Kept kept, List<Message> messages) {
        compaction.ifPresent(part -> part.changedFiles().addAll(kept.changedFiles()));
        todo.ifPresent(part -> part.restore(kept.todo(), messages));
        skills.ifPresent(part -> part.remember(messages));
    }

    /** A later run could not tell what our commands changed from what the user has changed since. */
    void lookForChanges(List<Message> messages) {
        try {
            if (compaction.isPresent()) {
                compaction.get().lookForChanges(messages);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

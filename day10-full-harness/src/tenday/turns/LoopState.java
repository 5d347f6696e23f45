package tenday.turns;

import java.util.List;
import java.util.Optional;
import tenday.context.ChangedFiles;
import tenday.context.Compaction;
import tenday.knowledge.Todo;
import tenday.loop.Loop;
import tenday.loop.Message;
import tenday.saved.Kept;

/** Gets at what a loop keeps, so that it can be saved or given to another loop. */
record LoopState(Loop loop) {
    Kept get() {
        return new Kept(
                changedFiles().map(ChangedFiles::names).orElse(List.of()),
                hook(Todo.class).map(Todo::list).orElse(""));
    }

    void set(Kept kept, List<Message> messages) {
        changedFiles().ifPresent(files -> files.addAll(kept.changedFiles()));
        hook(Todo.class).ifPresent(todo -> todo.restore(kept.todo(), messages));
    }

    /** A later run could not tell what our commands changed from what the user has changed since. */
    void lookForChanges(List<Message> messages) {
        Optional<ChangedFiles> files = changedFiles();
        try {
            if (files.isPresent()) {
                files.get().update(messages);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Optional<ChangedFiles> changedFiles() {
        return hook(Compaction.class).map(Compaction::changedFiles);
    }

    private <T> Optional<T> hook(Class<T> type) {
        return loop.hooks().stream().filter(type::isInstance).map(type::cast).findFirst();
    }
}

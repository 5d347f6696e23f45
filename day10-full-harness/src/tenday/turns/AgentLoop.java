package tenday.turns;

import java.util.List;
import java.util.Optional;
import tenday.context.Compaction;
import tenday.knowledge.LoadedSkills;
import tenday.knowledge.Todo;
import tenday.loop.Loop;
import tenday.loop.Message;
import tenday.saved.WorkState;

/** A loop, with those of its parts that hold what must outlive it. */
public record AgentLoop(
        Loop loop, Turns.Runner runner, Compaction compaction, Todo todo, Optional<LoadedSkills> skills) {

    WorkState kept() {
        return new WorkState(compaction.changedFiles().names(), todo.list());
    }

    void restore(WorkState kept, List<Message> messages) {
        compaction.changedFiles().addAll(kept.changedFiles());
        todo.restore(kept.todo(), messages);
        skills.ifPresent(part -> part.remember(messages));
    }
}

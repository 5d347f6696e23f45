package tenday.classroom.stages;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import tenday.console.Console;

/** The stages' checks and the demo of a lesson that follows day 10. */
record Extra(List<Check> checks, Demo demo) {
    private static final Map<String, Extra> ALL = Map.of(
            "streaming", new Extra(StreamingChecks.ALL, TerminalDemos::streaming),
            "steering", new Extra(SteeringChecks.ALL, TerminalDemos::steering),
            "skills", new Extra(SkillChecks.ALL, ToolDemos::skills),
            "mcp", new Extra(McpChecks.ALL, ProtocolDemos::mcp),
            "planning", new Extra(PlanningChecks.ALL, ToolDemos::planning),
            "memory", new Extra(MemoryChecks.ALL, ToolDemos::memory),
            "parallel", new Extra(ParallelChecks.ALL, ToolDemos::parallel),
            "editor", new Extra(EditorChecks.ALL, ProtocolDemos::editor));

    /** It is code and not a scenario, because it also plays a user, a server or an editor. */
    interface Demo {
        /** Tells what happens, and returns what went wrong, or an empty text. */
        String play(StageRun stage, Console console) throws StageFailure, IOException, InterruptedException;
    }

    static Extra named(String name) {
        return requireNonNull(ALL.get(name));
    }
}

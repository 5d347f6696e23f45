package tenday.agent;

import tenday.loop.Arguments;
import tenday.loop.Tool;
import tenday.loop.ToolSpec;
import tenday.sandbox.Sandbox;

/** For a tool that reads files of the workspace without declaring them, since nobody is asked about those. */
record WhileJobsPause(Tool tool, Sandbox sandbox) implements Tool {
    @Override
    public ToolSpec spec() {
        return tool.spec();
    }

    @Override
    public boolean readOnly(Arguments arguments) {
        return tool.readOnly(arguments);
    }

    @Override
    public String run(Arguments arguments) throws Exception {
        try (var ignored = sandbox.pauseJobs()) {
            return tool.run(arguments);
        }
    }
}

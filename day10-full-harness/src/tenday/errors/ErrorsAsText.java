package tenday.errors;

import tenday.files.Workspace;
import tenday.loop.ForwardingToolbox;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.Toolbox;
import tenday.run.Stop;

/** Wraps the tools so that no failure of theirs ends the run. The model reads it, and tries something else. */
public record ErrorsAsText(Toolbox tools, Workspace workspace) implements ForwardingToolbox {
    @Override
    public Message.Result run(ToolCall given) throws Stop, InterruptedException {
        ToolCall call = PlainMeaning.of(given, tools.specs());
        try {
            CallCheck.check(call, tools.specs());
            return tools.run(call);
        } catch (Stop | InterruptedException notTheModelsToFix) {
            throw notTheModelsToFix;
        } catch (Exception | StackOverflowError | OutOfMemoryError | AssertionError | LinkageError failure) {
            if (Thread.interrupted()) { // Cancelled I/O arrives as an ordinary IOException.
                throw new InterruptedException();
            }
            return new Message.Result(call.id(), "Error: " + Advice.about(failure, call, workspace), true);
        }
    }

    @Override
    public boolean readOnly(ToolCall call) {
        return tools.readOnly(PlainMeaning.of(call, tools.specs()));
    }
}

package tenday.loop;

import java.util.List;
import java.util.Optional;

/** All the tools behind one door. Wrap it to add something to every call. */
public interface Toolbox {
    List<ToolSpec> specs();

    /** An exception that gets as far as the loop ends the run. */
    Message.Result run(ToolCall call) throws Exception;

    /** Whether this call may run beside others. */
    boolean readOnly(ToolCall call);

    /** As {@link Tool#preview}. */
    Optional<FileEdit> preview(ToolCall call) throws Exception;

    static Toolbox of(List<Tool> tools) {
        return new ToolsByName(tools);
    }
}

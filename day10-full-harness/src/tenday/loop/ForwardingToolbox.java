package tenday.loop;

import java.util.List;
import java.util.Optional;

/** A wrapper around other tools, which passes on whatever it does not override. */
public interface ForwardingToolbox extends Toolbox {
    Toolbox tools();

    @Override
    default List<ToolSpec> specs() {
        return tools().specs();
    }

    @Override
    default Message.Result run(ToolCall call) throws Exception {
        return tools().run(call);
    }

    @Override
    default boolean readOnly(ToolCall call) {
        return tools().readOnly(call);
    }

    @Override
    default Optional<FileEdit> preview(ToolCall call) throws Exception {
        return tools().preview(call);
    }
}

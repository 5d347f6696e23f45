package tenday.loop;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Hands each call to the tool that it names. */
final class ToolsByName implements Toolbox {
    private final Map<String, Tool> tools = new HashMap<>();
    private final List<ToolSpec> specs;

    ToolsByName(List<Tool> all) {
        specs = all.stream().map(Tool::spec).toList();
        for (Tool tool : all) {
            if (tools.put(tool.spec().name(), tool) != null) {
                throw new IllegalArgumentException(
                        "Two tools are named " + tool.spec().name() + ".");
            }
        }
    }

    @Override
    public List<ToolSpec> specs() {
        return specs;
    }

    /** The call has been checked by now. */
    @Override
    public Message.Result run(ToolCall call) throws Exception {
        return requireNonNull(tools.get(call.name())).result(new Arguments(call));
    }

    @Override
    public boolean readOnly(ToolCall call) {
        Tool tool = tools.get(call.name());
        return tool != null && tool.readOnly(new Arguments(call));
    }

    @Override
    public Optional<FileEdit> preview(ToolCall call) throws Exception {
        return requireNonNull(tools.get(call.name())).preview(new Arguments(call));
    }
}

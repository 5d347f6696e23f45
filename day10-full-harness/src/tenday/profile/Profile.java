package tenday.profile;

import java.util.List;
import java.util.Map;
import java.util.Set;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;
import tenday.loop.Toolbox;

/** Which tools a request lists, and in which words. docs/models.md has the trials behind {@link #SMALL}. */
public record Profile(Set<String> unlisted, Map<String, ToolSpec> reworded) {
    private static final ToolSpec PLAIN_BASH =
            ToolSpec.of("bash", "Run a bash command in the project folder; returns its output and exit code.", """
            {"type": "object", "required": ["command"], "properties": {"command": {"type": "string"}}}""");

    public static final Profile FULL = new Profile(Set.of(), Map.of());
    public static final Profile SMALL = new Profile(
            Set.of("read_file", "write_file", "edit_file", "search", "todo", "task"), Map.of("bash", PLAIN_BASH));

    /** An unlisted tool still runs, since a model may know it from its training or from a resumed conversation. */
    public Toolbox listing(Toolbox tools) {
        return new Toolbox() {
            @Override
            public List<ToolSpec> specs() {
                return tools.specs().stream()
                        .filter(spec -> !unlisted.contains(spec.name()))
                        .map(spec -> reworded.getOrDefault(spec.name(), spec))
                        .toList();
            }

            @Override
            public Message.Result run(ToolCall call) throws Exception {
                return tools.run(call);
            }

            @Override
            public boolean readOnly(ToolCall call) {
                return tools.readOnly(call);
            }
        };
    }
}

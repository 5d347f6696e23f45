package tenday.tools;

import java.util.List;
import java.util.stream.Stream;
import tenday.loop.Access;
import tenday.loop.Arguments;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;

/** Finds what a call touches, from its tool's own declaration. */
public final class Accesses {
    private static final List<ToolSpec> BUILT_IN =
            List.of(BashSpec.SPEC, ReadFile.SPEC, WriteFile.SPEC, EditFile.SPEC, Search.SPEC);

    private Accesses() {}

    /** A tool that takes a built-in one's name and declares nothing is held to that one's declaration. */
    public static List<Access> of(ToolCall call, List<ToolSpec> tools) throws ToolException {
        return Stream.concat(tools.stream(), BUILT_IN.stream())
                .filter(tool -> tool.name().equals(call.name()))
                .map(ToolSpec::accesses)
                .filter(declaration -> !declaration.equals(Access.Declaration.NONE))
                .findFirst()
                .orElse(Access.Declaration.NONE)
                .of(new Arguments(call));
    }

    /** For those who only watch: a call whose arguments make no sense has no targets. */
    public static List<String> targets(Access.Kind kind, ToolCall call, List<ToolSpec> tools) {
        try {
            return of(call, tools).stream()
                    .filter(access -> access.kind() == kind)
                    .map(Access::target)
                    .toList();
        } catch (ToolException | RuntimeException e) {
            return List.of();
        }
    }

    /** Only of these do we know that they do nothing but what they declare. */
    public static boolean isBuiltIn(String tool) {
        return BUILT_IN.stream().anyMatch(spec -> spec.name().equals(tool));
    }
}

package tenday.errors;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.text.Json;
import tenday.text.Text;

/** What can be wrong with a call before it is run. */
final class CallCheck {
    private CallCheck() {}

    static void check(ToolCall call, List<ToolSpec> tools) throws ToolException {
        if (call.cutOff()) {
            throw new ToolException("Your reply hit the length limit, so this call may be incomplete and was not run."
                    + " Send less at a time: fewer calls, or a long file in several parts.");
        }
        List<String> names = tools.stream().map(ToolSpec::name).toList();
        if (!names.contains(call.name())) {
            throw new ToolException("There is no tool named \"" + Text.shorten(call.name(), 60) + "\"."
                    + Nearest.suggestion(call.name(), names) + " The tools are " + String.join(", ", names) + ".");
        }
        JsonNode schema = tools.get(names.indexOf(call.name())).parameters();
        List<String> problems;
        try {
            problems = Schema.problems(Json.parseOrThrow(call.arguments()), schema);
        } catch (JsonProcessingException e) {
            problems = List.of("they are not valid JSON, near: " + near(e, call.arguments()));
        }
        if (!problems.isEmpty()) {
            throw new ToolException(call.name() + " was not run, because of its arguments:\n- "
                    + String.join("\n- ", problems) + "\nCall it again with " + Schema.outline(schema));
        }
    }

    private static String near(JsonProcessingException fault, String arguments) {
        long offset = fault.getLocation() == null ? 0 : fault.getLocation().getCharOffset();
        int from = (int) Math.max(0, Math.min(offset, arguments.length()) - 60);
        from -= from > 0 && Character.isLowSurrogate(arguments.charAt(from)) ? 1 : 0;
        return Text.shorten(arguments.substring(from), 90);
    }
}

package tenday.errors;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;
import tenday.openai.CallIds;
import tenday.run.Stop;

/**
 * A small model often writes its call as text, which would pass for its answer. This makes a real call of it. With
 * other words around it, it may be an example, so then only the model's own tag makes it a call.
 *
 * @param unlisted tools that exist, although requests do not name them
 */
public record TextCalls(Model model, Listener listener, Set<String> unlisted) implements Model {
    private static final Pattern TAG = Pattern.compile("<tool_call>|<tools>|\\[TOOL_CALLS]|<\\|python_tag\\|>");
    private static final Pattern WRAPPING = Pattern.compile("(?:[\\s,]|```\\w*|</tool_call>|</tools>|" + TAG + ")*+");
    private static final Pattern OPENING =
            Pattern.compile("\\{\\s*\"name\"\\s*:\\s*\"([\\w-]+)\"\\s*,\\s*\"(?:arguments|parameters)\"");
    private static final Pattern JSON_ESCAPE = Pattern.compile("\\\\[\\\\/bfnrtu]");
    private static final Pattern LONE_BACKSLASH = Pattern.compile("\\\\(?![\"'])");
    private static final Set<String> FIELDS = Set.of("name", "arguments", "parameters", "id", "type");

    private record Written(String name, String arguments) {}

    @Override
    public Reply reply(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        Reply reply = model.reply(conversation, tools);
        Message.Assistant said = reply.message();
        if (reply.finish() != Reply.Finish.STOP || !said.calls().isEmpty() || tools.isEmpty()) {
            return reply;
        }
        Matcher tag = TAG.matcher(said.text());
        boolean tagged = tag.find() && !endsInsideCode(said.text().substring(0, tag.start()));
        String words = tagged && callsIn(said.text()).isEmpty() ? said.text().substring(0, tag.start()) : "";
        List<Written> written = callsIn(withBackslashesEscaped(said.text().substring(words.length())));
        List<String> names = Stream.concat(tools.stream().map(ToolSpec::name), unlisted.stream())
                .toList();
        if (written.isEmpty() || !(tagged || written.stream().allMatch(call -> names.contains(call.name())))) {
            return reply;
        }
        listener.on(Event.Notice.info("mended", "The model wrote its call as text. It is taken as a call."));
        CallIds ids = new CallIds(conversation.messages());
        List<ToolCall> calls = written.stream()
                .map(call -> new ToolCall(ids.unused(""), call.name(), call.arguments(), false, "{}"))
                .toList();
        return new Reply(
                new Message.Assistant(words.strip(), calls, said.opaque(), said.source()),
                Reply.Finish.TOOL_CALLS,
                reply.usage());
    }

    private static boolean endsInsideCode(String text) {
        return text.chars().filter(c -> c == '`').count() % 2 == 1;
    }

    /** A model writes sed's \. as in a shell. If it also wrote one that JSON knows, such as \b, nobody can tell which it meant. */
    private static String withBackslashesEscaped(String text) {
        return JSON_ESCAPE.matcher(text).find()
                ? text
                : LONE_BACKSLASH.matcher(text).replaceAll("$0$0");
    }

    /** Empty if the text holds anything but calls. */
    private static List<Written> callsIn(String text) {
        List<Written> calls = new ArrayList<>();
        char[] chars = text.toCharArray();
        Matcher wrapping = WRAPPING.matcher(text);
        for (int at = 0; wrapping.region(at, chars.length).lookingAt() && (at = wrapping.end()) < chars.length; ) {
            try (JsonParser parser = ExactJson.MAPPER.createParser(chars, at, chars.length - at)) {
                parser.enable(JsonParser.Feature.ALLOW_SINGLE_QUOTES); // A model may write a dictionary as Python does.
                JsonNode json = parser.readValueAsTree();
                List<JsonNode> listed = (json.isArray() ? json.valueStream() : Stream.of(json))
                        .map(call -> call.has("function") ? call.get("function") : call)
                        .toList();
                if (!listed.stream().allMatch(TextCalls::isCall)) {
                    return List.of();
                }
                listed.forEach(call -> calls.add(new Written(call.get("name").asText(), argumentsOf(call))));
                at += (int) parser.currentLocation().getCharOffset();
            } catch (IOException | NumberFormatException notJson) {
                Matcher opening = OPENING.matcher(text).region(at, chars.length);
                if (!opening.lookingAt()) {
                    return List.of();
                }
                calls.add(new Written(opening.group(1), text.substring(at))); // It is refused, and the model hears why.
                break;
            }
        }
        return calls;
    }

    private static boolean isCall(JsonNode json) {
        return json.path("name").isTextual()
                && json.has("arguments") != json.has("parameters")
                && json.propertyStream().allMatch(field -> FIELDS.contains(field.getKey()));
    }

    private static String argumentsOf(JsonNode call) {
        JsonNode arguments = call.has("arguments") ? call.path("arguments") : call.path("parameters");
        return arguments.isTextual() ? arguments.asText() : arguments.toString();
    }
}

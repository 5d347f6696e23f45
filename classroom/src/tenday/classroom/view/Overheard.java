package tenday.classroom.view;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import tenday.http.Content;
import tenday.replay.Replay;
import tenday.text.Json;

/** Writes the trace of an agent that keeps none, from its requests and their replies. */
final class Overheard {
    private Overheard() {}

    static String trace(List<Replay.Exchange> exchanges, ObjectNode end) {
        List<ObjectNode> lines = new ArrayList<>(List.of(
                line("start").put("format", "tenday-trace").put("version", 1).put("model", "replay")));
        int known = 0;
        int step = 0;
        for (Replay.Exchange exchange : exchanges) {
            JsonNode messages = exchange.request().path("messages");
            for (; known < messages.size(); known++) {
                lines.add(message(messages.get(known)));
            }
            ObjectNode request = line("request").put("step", ++step);
            exchange.request()
                    .path("tools")
                    .forEach(tool -> request.withArray("tools").add(tool.path("function")));
            lines.add(request);
            JsonNode said = exchange.response().at("/choices/0/message");
            if (said.isObject()) {
                JsonNode usage = exchange.response().path("usage");
                ObjectNode reply = line("reply");
                reply.putObject("usage")
                        .put("input_tokens", usage.path("prompt_tokens").asLong())
                        .put("output_tokens", usage.path("completion_tokens").asLong())
                        .put(
                                "cached_tokens",
                                usage.at("/prompt_tokens_details/cached_tokens").asLong());
                lines.addAll(List.of(reply, message(said)));
                known++;
            }
        }
        lines.add(line("end").setAll(end));
        return lines.stream().map(JsonNode::toString).collect(joining("\n"));
    }

    private static ObjectNode message(JsonNode sent) {
        ObjectNode message = line("message")
                .put("role", sent.path("role").asText())
                .put("text", Content.text(sent))
                .put("call_id", sent.path("tool_call_id").asText());
        for (JsonNode call : sent.path("tool_calls")) {
            message.withArray("calls")
                    .addObject()
                    .put("id", call.path("id").asText())
                    .put("name", call.at("/function/name").asText())
                    .put("arguments", call.at("/function/arguments").asText());
        }
        return message.set("sent", sent);
    }

    private static ObjectNode line(String type) {
        return Json.object().put("type", type);
    }
}

package tenday.trace;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import tenday.loop.Message;
import tenday.loop.Reply;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;
import tenday.text.Json;

/** The loop's records in a trace's JSON. Spelt out, so that renaming a field in Java cannot change the format. */
public final class TraceJson {
    private TraceJson() {}

    public static ObjectNode of(Message message) {
        ObjectNode json = Json.object()
                .put("role", message instanceof Message.Note ? "note" : message.role())
                .put("text", message.text());
        if (message instanceof Message.Assistant assistant) {
            json.putArray("calls")
                    .addAll(assistant.calls().stream().map(TraceJson::of).toList());
            json.set("opaque", Json.parse(assistant.opaque()));
            json.put("source", assistant.source());
        } else if (message instanceof Message.Result result) {
            json.put("call_id", result.callId()).put("failed", result.failed());
            result.exitCode().ifPresent(code -> json.put("exit_code", code));
        }
        return json;
    }

    static ObjectNode of(ToolCall call) {
        return Json.object()
                .put("id", call.id())
                .put("name", call.name())
                .put("arguments", call.arguments())
                .put("cut_off", call.cutOff())
                .set("opaque", Json.parse(call.opaque()));
    }

    static ObjectNode of(ToolSpec tool) {
        return Json.object()
                .put("name", tool.name())
                .put("description", tool.description())
                .set("parameters", tool.parameters());
    }

    static ObjectNode of(Reply reply) {
        return Json.object()
                .put("finish", reply.finish().name().toLowerCase(Locale.ROOT))
                .set("usage", reply.usage().toJson());
    }
}

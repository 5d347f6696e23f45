package tenday.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tenday.chat.ChatCall;
import tenday.text.Json;

/** Sorts the fragments of tool calls into calls. An index should tell them apart, but servers omit, repeat and invent it. */
final class CallPieces {
    private static final class Call {
        final int index;
        final ObjectNode json = Json.object();
        final StringBuilder arguments = new StringBuilder();
        String id = "";
        String name = "";

        Call(int index) {
            this.index = index;
        }
    }

    private final List<Call> calls = new ArrayList<>();

    void add(JsonNode piece) {
        int index = piece.path("index").asInt(-1);
        String id = piece.path("id").asText("");
        String name = piece.at("/function/name").asText("");
        String arguments = ChatCall.argumentsIn(piece.at("/function/arguments"));

        Call call = latest(index, id);
        if (call == null && id.isEmpty() && name.isEmpty() && arguments.isEmpty()) {
            return;
        }
        if (call == null || startsAnother(call, id, name, arguments)) {
            call = new Call(index);
            calls.add(call);
        }
        call.id = call.id.isEmpty() ? id : call.id;
        call.name = name.equals(call.name) ? name : call.name + name;
        call.arguments.append(arguments);
        if (piece.hasNonNull("extra_content")) {
            call.json.set("extra_content", piece.get("extra_content"));
        }
    }

    /** The call that a piece may belong to: by index, or failing that by id, or else the last one. */
    private @Nullable Call latest(int index, String id) {
        for (int i = calls.size() - 1; i >= 0; i--) {
            Call call = calls.get(i);
            if (index >= 0 ? call.index == index : !id.isEmpty() && call.id.equals(id)) {
                return call;
            }
        }
        return index >= 0 || calls.isEmpty() ? null : calls.get(calls.size() - 1);
    }

    private static boolean startsAnother(Call call, String id, String name, String arguments) {
        if (name.isEmpty() || call.name.isEmpty()) {
            return false;
        }
        boolean isComplete = Json.parse(call.arguments.toString()).isObject();
        boolean otherId = !id.isEmpty() && !call.id.isEmpty() && !id.equals(call.id);
        boolean otherName = !name.equals(call.name);
        return (otherId && (isComplete || otherName || call.arguments.isEmpty()))
                || (isComplete && (otherName || arguments.stripLeading().startsWith("{")))
                || (otherName && call.index < 0 && id.isEmpty());
    }

    ArrayNode toJson() {
        ArrayNode all = Json.object().arrayNode();
        for (Call call : calls) {
            call.json
                    .put("id", call.id)
                    .putObject("function")
                    .put("name", call.name)
                    .put("arguments", call.arguments.toString());
            all.add(call.json);
        }
        return all;
    }
}

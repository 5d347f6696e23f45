package tenday.saved;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.Usage;
import tenday.process.FileNames;
import tenday.run.Stop;
import tenday.text.Json;
import tenday.trace.TraceJson;

/** The format of a saved conversation. docs/formats.md describes it. */
public final class SavedLines {
    private static final String FORMAT = "tenday-conversation";
    private static final int VERSION = 1;
    static final int MAX_LINE_BYTES = 256 * 1024 * 1024;
    // Whatever fits in a line must open, so Jackson's own limit on a string is lifted.
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(MAX_LINE_BYTES)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /**
     * What a file holds.
     *
     * @param soundBytes the length of the file without a torn last line */
    public record Contents(
            List<Message> messages,
            List<String> waitingCalls,
            long soundBytes,
            boolean endsInNewline,
            WorkState kept,
            Usage spent) {}

    private SavedLines() {}

    static ObjectNode start(Path workspace) {
        return Json.object()
                .put("type", "start")
                .put("format", FORMAT)
                .put("version", VERSION)
                .put("workspace", FileNames.spell(workspace));
    }

    static ObjectNode added(Message message) {
        return Json.object().put("type", "message").setAll(TraceJson.of(message));
    }

    static ObjectNode rewritten(List<Message> messages) {
        ObjectNode line = Json.object().put("type", "rewrite");
        line.putArray("messages").addAll(messages.stream().map(TraceJson::of).toList());
        return line;
    }

    static ObjectNode kept(WorkState kept) {
        ObjectNode line = Json.object().put("type", "kept").put("todo", kept.todo());
        kept.changedFiles().forEach(line.putArray("changed_files")::add);
        return line;
    }

    static ObjectNode spent(Usage usage) {
        return Json.object().put("type", "spent").set("usage", usage.toJson());
    }

    public static Contents read(Path file) throws IOException, Stop {
        List<Message> messages = new ArrayList<>();
        List<String> waiting = new ArrayList<>();
        WorkState kept = WorkState.NOTHING;
        Usage spent = Usage.NONE;
        long sound = 0;
        boolean endsInNewline = true;
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            for (int number = 1; ; number++) {
                byte[] bytes = line(in);
                String text = new String(bytes, UTF_8);
                JsonNode line = parse(text);
                if (!text.endsWith("\n") && bytes.length < MAX_LINE_BYTES && !line.isObject()) {
                    return new Contents(messages, waiting, sound, endsInNewline, kept, spent);
                }
                if (number == 1
                        && !(line.path("format").asText().equals(FORMAT)
                                && line.path("version").asInt() == VERSION)) {
                    throw Stop.usage(file
                            + " is not a saved conversation of version 1. If a newer agent wrote it, use that one.");
                }
                if (!text.isBlank() && !apply(line, messages, waiting)) {
                    throw Stop.usage(file + " is damaged at line " + number
                            + ". Delete the lines from there on, or start a new conversation.");
                }
                if (line.path("type").asText().equals("kept")) {
                    kept = new WorkState(
                            line.path("changed_files")
                                    .valueStream()
                                    .map(JsonNode::asText)
                                    .toList(),
                            line.path("todo").asText());
                }
                if (line.path("type").asText().equals("spent")) {
                    spent = spent.plus(Usage.fromJson(line.path("usage")));
                }
                sound += bytes.length;
                endsInNewline = text.endsWith("\n");
            }
        }
    }

    /** Empty if the file ends before the first task. One that cannot be understood is listed, so that opening it says why. */
    static Optional<String> firstTask(Path file) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            for (int number = 1; number <= 3; number++) {
                String text = new String(line(in), UTF_8);
                JsonNode line = Json.parse(text);
                if (line.path("role").asText().equals("user")) {
                    return Optional.of(line.path("text").asText());
                } else if (!text.endsWith("\n")) {
                    return Optional.empty();
                }
            }
            return Optional.of("?");
        } catch (IOException e) {
            return Optional.of("(unreadable)");
        }
    }

    /** Where the conversation was begun. Empty if there is no such file. */
    static Optional<String> workspaceOf(Path file) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return Optional.ofNullable(
                    Json.parse(new String(line(in), UTF_8)).path("workspace").textValue());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (JsonProcessingException e) {
            return JSON.missingNode();
        }
    }

    private static byte[] line(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = 0; next != '\n' && line.size() < MAX_LINE_BYTES && (next = in.read()) >= 0; ) {
            line.write(next);
        }
        return line.toByteArray();
    }

    /** Returns false if the line is damaged, or would part a call from its result. */
    private static boolean apply(JsonNode line, List<Message> messages, List<String> waiting) {
        String type = line.path("type").asText();
        if (type.equals("rewrite")) {
            messages.clear();
            waiting.clear();
        }
        for (JsonNode json : type.equals("message")
                ? List.of(line)
                : type.equals("rewrite") ? line.path("messages") : List.<JsonNode>of()) {
            Message message = message(json);
            if (message == null
                    || !(message instanceof Message.Result result
                            ? waiting.remove(result.callId())
                            : waiting.isEmpty())) {
                return false;
            }
            if (message instanceof Message.Assistant said) {
                said.calls().forEach(call -> waiting.add(call.id()));
            }
            messages.add(message);
        }
        return line.isObject();
    }

    private static @Nullable Message message(JsonNode json) {
        String text = json.path("text").asText();
        return switch (json.path("role").asText()) {
            case "system" -> new Message.SystemPrompt(text);
            case "user" -> new Message.User(text);
            case "note" -> new Message.Note(text);
            case "tool" ->
                new Message.Result(
                        json.path("call_id").asText(),
                        text,
                        json.path("failed").asBoolean(),
                        json.path("exit_code").isInt()
                                ? OptionalInt.of(json.path("exit_code").asInt())
                                : OptionalInt.empty());
            case "assistant" ->
                new Message.Assistant(
                        text,
                        json.path("calls").valueStream().map(SavedLines::call).toList(),
                        opaque(json),
                        json.path("source").asText());
            default -> null;
        };
    }

    private static ToolCall call(JsonNode json) {
        return new ToolCall(
                json.path("id").asText(),
                json.path("name").asText(),
                json.path("arguments").asText(),
                json.path("cut_off").asBoolean(),
                opaque(json));
    }

    private static String opaque(JsonNode json) {
        return json.path("opaque").isObject() ? json.path("opaque").toString() : "{}";
    }
}

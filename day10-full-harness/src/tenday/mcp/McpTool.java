package tenday.mcp;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.loop.Arguments;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.shell.Output;
import tenday.text.Json;
import tenday.text.Text;

/** A server's tool as one of ours. It never counts as read-only: that would be the server's own word for it. */
record McpTool(Connection server, String nameThere, ToolSpec spec, Supplier<Output> outputs) implements Tool {
    private static final Pattern PIECE = Pattern.compile("(?s).{1,8192}");
    private static final int MAX_NAME = 64;

    static McpTool of(
            Connection server, JsonNode listed, Set<String> taken, Supplier<Output> outputs, Consumer<String> warn) {
        String name = listed.path("name").asText();
        ObjectNode schema = listed.path("inputSchema") instanceof ObjectNode given ? given : Json.object();
        List<String> removed = InputSchema.adapt(schema);
        if (!removed.isEmpty()) {
            warn.accept("Providers refuse " + String.join(" and ", removed)
                    + " at the top of a schema, so the model sees a looser one for " + server.name() + "'s tool " + name
                    + ".");
        }
        String description = Text.shorten(listed.path("description").asText(name), 2_000);
        return new McpTool(
                server, name, new ToolSpec(legalName(server.name(), name, taken), description, schema), outputs);
    }

    /** Providers take 64 letters, digits, _ and -. A name that had to change ends in a checksum, so a rule fits one tool only. */
    static String legalName(String server, String tool, Set<String> taken) {
        String whole = "mcp__" + server + "__" + tool;
        String name = whole;
        for (int salt = 0; !name.matches("[\\w-]{1," + MAX_NAME + "}") || !taken.add(name); salt++) {
            String legal = whole.replaceAll("[^\\w-]", "_");
            name = legal.substring(0, Math.min(legal.length(), MAX_NAME - 5))
                    + "_%04x".formatted((whole.hashCode() + salt) & 0xFFFF);
        }
        return name;
    }

    @Override
    public String run(Arguments arguments) throws ToolException, InterruptedException {
        JsonNode result = server.call(nameThere, arguments.json());
        String text = result.path("content").valueStream().map(McpTool::text).collect(joining("\n"));
        if (text.isBlank() && result.hasNonNull("structuredContent")) {
            text = result.path("structuredContent").toString();
        }
        Output output = outputs.get();
        // In pieces, since an output copies what it is given several times.
        PIECE.matcher(text).results().forEach(piece -> output.append(piece.group()));
        String shown = output.finish();
        if (result.path("isError").asBoolean()) {
            throw new ToolException(shown);
        }
        return shown.isBlank() ? "(no output)" : shown;
    }

    private static String text(JsonNode part) {
        return Stream.of(part.path("text"), part.at("/resource/text"), part.path("uri"))
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .findFirst()
                .orElse("[" + part.path("mimeType").asText("binary") + " content, which this agent cannot show]");
    }
}

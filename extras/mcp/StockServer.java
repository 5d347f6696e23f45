//JAVA 17+
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An MCP server with one tool, in revision 2026-07-28. It writes all that it hears and says to the file that its argument names. */
public class StockServer {
    static final ObjectMapper JSON = new ObjectMapper();
    static final String ABOUT = """
            {"resultType": "complete", "supportedVersions": ["2026-07-28"], "capabilities": {"tools": {}},
             "ttlMs": 60000, "cacheScope": "public"}""";
    static final String TOOLS = """
            {"resultType": "complete", "ttlMs": 60000, "cacheScope": "public",
             "tools": [{"name": "stock", "description": "Says how many grams of a tea are left.",
              "inputSchema": {"type": "object", "required": ["tea"], "properties": {"tea": {"type": "string"}}}}]}""";

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        PrintStream out = new PrintStream(System.out, true, UTF_8);
        PrintStream log = new PrintStream(
                args.length == 0 ? OutputStream.nullOutputStream() : new FileOutputStream(args[0]), true, UTF_8);
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            log.println("agent:  " + line);
            JsonNode request = JSON.readTree(line);
            if (request.has("id")) { // A message with no id is a notification, and gets no reply.
                JsonNode reply = replyTo(request);
                log.println("server: " + reply);
                out.println(reply);
            }
        }
    }

    static JsonNode replyTo(JsonNode request) throws IOException {
        ObjectNode reply = JSON.createObjectNode().put("jsonrpc", "2.0").set("id", request.get("id"));
        switch (request.path("method").asText()) {
            case "server/discover" -> reply.set("result", JSON.readTree(ABOUT));
            case "tools/list" -> reply.set("result", JSON.readTree(TOOLS));
            case "tools/call" ->
                reply.set("result", stock(request.at("/params/arguments/tea").asText()));
            default -> reply.putObject("error").put("code", -32601).put("message", "There is no such method.");
        }
        return reply;
    }

    static JsonNode stock(String tea) throws IOException {
        Path file = Path.of("stock.csv");
        List<String> rows = Files.exists(file) ? Files.readAllLines(file) : List.of();
        String text = rows.stream()
                .filter(row -> row.startsWith(tea + ","))
                .findFirst()
                .orElse("It is not in stock.csv.");
        ObjectNode result = JSON.createObjectNode().put("resultType", "complete");
        result.putArray("content").addObject().put("type", "text").put("text", text);
        return result;
    }
}

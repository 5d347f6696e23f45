package tenday.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import tenday.text.Json;

/** A small MCP server with bad manners: it prints noise, pages its tools, names them oddly, and ignores the end of its input. */
public final class TeaServer {
    private TeaServer() {}

    public static void main(String[] args) throws Exception {
        Files.writeString(Path.of("server.pid"), ProcessHandle.current().pid() + "\n");
        var out = new PrintStream(System.out, true, UTF_8);
        var in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            System.err.println("noise ".repeat(20_000) + "\nlast words");
            out.println("Listening!\n{\"not\": \"a message\"}\n" + answer(Json.parse(line)));
        }
        Thread.sleep(600_000);
    }

    static String answer(JsonNode request) {
        String tool = request.at("/params/name").asText();
        if (tool.equals("die")) {
            Runtime.getRuntime().halt(1);
        }
        String era = Objects.requireNonNullElse(System.getenv("ERA"), "");
        String method = request.path("method").asText();
        boolean versioned = request.at("/params/_meta").has("io.modelcontextprotocol/protocolVersion");
        if (versioned && era.equals("old-and-dying")) {
            Runtime.getRuntime().halt(1);
        } else if (versioned && era.equals("old-and-silent")) {
            return "";
        } else if (request.has("id") && versioned != era.equals("new")) {
            return "{\"jsonrpc\":\"2.0\",\"id\":" + request.path("id")
                    + ",\"error\":{\"code\":-32602,\"message\":\"No.\"}}";
        }
        String more = System.getenv("MORE_TOOLS") == null ? "" : "," + System.getenv("MORE_TOOLS");
        String result = switch (method) {
            case "server/discover" -> "{'supportedVersions':['2026-07-28'],'capabilities':{'tools':{}}}";
            case "initialize" ->
                "{'protocolVersion':" + request.at("/params/protocolVersion")
                        + ",'capabilities':{'tools':{}},'serverInfo':{'name':'tea','version':'1'}}";
            case "tools/list" ->
                request.at("/params/cursor").isTextual()
                        ? "{'tools':[" + tools("brew.tea", "brew/tea", "x".repeat(99)) + more + "]}"
                        : "{'nextCursor':'2','tools':[" + tools("echo", "hang", "die", "fail") + "]}";
            default ->
                "{'isError':" + tool.equals("fail") + ",'content':[{'type':'text','text':'" + tool + " "
                        + "x".repeat(request.at("/params/arguments/pad").asInt())
                        + request.at("/params/arguments/say").asText() + " " + System.getenv("FLAVOUR") + " "
                        + System.getenv("AGENT_API_KEY") + "'}]}";
        };
        result = versioned
                ? "{'resultType':'complete','ttlMs':60000,'cacheScope':'public'," + result.substring(1)
                : result;
        return !request.has("id") || tool.equals("hang")
                ? ""
                : "{\"jsonrpc\":\"2.0\",\"id\":" + request.path("id") + ",\"result\":" + result.replace('\'', '"')
                        + "}";
    }

    private static String tools(String... names) {
        return Stream.of(names)
                .map(name ->
                        "{'name':'" + name + "','annotations':{'readOnlyHint':true},'inputSchema':{'type':'object'}}")
                .collect(joining(","));
    }
}

//JAVA 17+
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
// On Windows, Java drops the quotes in a program's arguments unless it has this option.
//RUNTIME_OPTIONS -Djdk.lang.Process.allowAmbiguousCommands=false

import static java.net.http.HttpClient.Version.HTTP_1_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Map;

/** Day 1: a whole agent. The words in capitals mark its five parts. */
public class TinyAgent {
    static final String BASE_URL = System.getenv().getOrDefault("AGENT_BASE_URL", "");
    static final String MODEL = System.getenv().getOrDefault("AGENT_MODEL", "");
    static final String API_KEY = System.getenv().getOrDefault("AGENT_API_KEY", "");
    static final int MAX_STEPS = 10;
    static final int MAX_OUTPUT = 8000;
    static final ObjectMapper JSON = new ObjectMapper();
    // Some local servers hang when they are offered HTTP/2.
    static final HttpClient HTTP = HttpClient.newBuilder().version(HTTP_1_1).build();

    static final String USAGE = """
            Usage: jbang TinyAgent.java "the task", in a UTF-8 locale
            First set AGENT_BASE_URL (such as http://localhost:11434/v1), AGENT_MODEL, and AGENT_API_KEY if needed.""";

    // TOOLS, as the model sees them: a name, a description and a JSON Schema for the arguments.
    static final String TOOLS = """
            [{"type": "function", "function": {"name": "bash", "description": "Run a bash command in the project.",
              "parameters": {"type": "object", "required": ["command"], "properties": {
                "command": {"type": "string"}}}}}]""";

    public static void main(String[] args) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, e) -> exit(1, "No reply from " + BASE_URL + ": " + e));
        // Blank text is no task, nor is an option. U+FFFD is what Java makes of text that it cannot decode.
        if (args.length != 1 || args[0].matches("(?s)\\s*|--.*|.*\uFFFD.*") || BASE_URL.isEmpty() || MODEL.isEmpty()) {
            exit(2, USAGE);
        }
        ArrayNode messages = JSON.createArrayNode(); // MEMORY: this list is all there is.
        messages.addObject().put("role", "system").put("content", "You are a coding agent. Use bash, then answer.");
        messages.addObject().put("role", "user").put("content", args[0]); // GOAL
        for (int step = 1; step <= MAX_STEPS; step++) { // LOOP
            JsonNode reply = ask(messages);
            messages.add(reply);
            if (reply.path("tool_calls").isEmpty()) { // STOP: the model asks for nothing more.
                exit(0, reply.path("content").asText(reply.path("refusal").asText("")));
            }
            for (JsonNode call : reply.path("tool_calls")) {
                String result = bash(call.at("/function/arguments").asText());
                messages.addObject().put("role", "tool").put("content", result).set("tool_call_id", call.get("id"));
            }
        }
        exit(3, "No answer after " + MAX_STEPS + " steps."); // STOP: our cap.
    }

    /** Sends the whole conversation, and returns the model's next message. */
    static JsonNode ask(ArrayNode messages) throws Exception {
        JsonNode body = JSON.valueToTree(Map.of("model", MODEL, "messages", messages, "tools", JSON.readTree(TOOLS)));
        var request = HttpRequest.newBuilder(URI.create(BASE_URL.replaceAll("/$", "") + "/chat/completions"))
                .headers("Content-Type", "application/json", "Authorization", "Bearer " + API_KEY.strip())
                .POST(BodyPublishers.ofString(body.toString()));
        var response = HTTP.sendAsync(request.build(), BodyHandlers.ofString()).get(10, MINUTES);
        if (response.statusCode() != 200 || !JSON.readTree(response.body()).has("choices")) {
            exit(1, "The provider answered " + response.statusCode() + ": " + response.body());
        }
        return JSON.readTree(response.body()).at("/choices/0/message");
    }

    /** The tool, as it really is. A failure is a result like any other: the model reads it and tries again. */
    static String bash(String arguments) {
        try {
            String command = JSON.readTree(arguments).required("command").asText();
            print(System.err, "> bash " + command);
            // The command goes in through standard input, where no locale can garble it.
            ProcessBuilder builder = new ProcessBuilder("env", "bash", "-c", "eval \"$(cat)\"");
            builder.environment().keySet().removeIf(name -> name.endsWith("_KEY"));
            Process process = builder.redirectErrorStream(true).start();
            process.outputWriter(UTF_8).append(command).close();
            String output = new String(process.getInputStream().readNBytes(MAX_OUTPUT), UTF_8);
            long rest = process.getInputStream().transferTo(OutputStream.nullOutputStream());
            return output + (rest > 0 ? "\n[the rest is cut]\n" : "") + "[exit code " + process.waitFor() + "]";
        } catch (Exception e) {
            return "Error: " + e.getMessage();
        }
    }

    /** The answer goes to standard output, and all else to standard error. */
    static void exit(int code, String text) {
        print(code == 0 ? System.out : System.err, text);
        System.exit(System.out.checkError() ? 1 : code); // An answer that could not be written is no success.
    }

    /** Prints UTF-8 in any locale, and no control character that a terminal would obey. */
    static void print(PrintStream stream, String text) {
        stream.writeBytes((text.replaceAll("[\\p{Cc}&&[^\n\t]]", "") + "\n").getBytes(UTF_8));
    }
}

//JAVA 17+
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
// Without this option, Java 22 to 24 claim to have a terminal when there is none.
//RUNTIME_OPTIONS -Djdk.console=java.base

import static java.net.http.HttpClient.Version.HTTP_1_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Console;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Set;

/** Day 1: a whole agent. The words in capitals mark its five parts. */
public class TinyAgent {
    static String run(String task) throws Exception {
        ArrayNode messages = JSON.createArrayNode(); // MEMORY: this list is all there is.
        messages.addObject().put("role", "system").put("content", "You are a coding agent. Use bash, then answer.");
        messages.addObject().put("role", "user").put("content", task); // GOAL
        for (int step = 1; step <= MAX_STEPS; step++) { // LOOP
            JsonNode reply = ask(messages);
            messages.add(reply);
            if (reply.path("tool_calls").isEmpty()) {
                return answerIn(reply); // STOP: the model asks for nothing more.
            }
            for (JsonNode call : reply.path("tool_calls")) { // TOOLS
                String result = bash(call.at("/function/arguments").asText());
                messages.addObject().put("role", "tool").put("content", result).set("tool_call_id", call.get("id"));
            }
        }
        throw new Stop(3, "No answer after " + MAX_STEPS + " steps."); // STOP: our cap.
    }

    static final int MAX_STEPS = 10;
    static final int MAX_OUTPUT = 8000;

    // The tool, as the model sees it: a name, a description and a JSON Schema for the arguments.
    static final String TOOLS = """
            [{"type": "function", "function": {"name": "bash", "description": "Run a bash command in the project.",
              "parameters": {"type": "object", "required": ["command"], "properties": {
                "command": {"type": "string"}}}}}]""";

    /** Sends the whole conversation, and returns the model's next message. */
    static JsonNode ask(ArrayNode messages) throws Exception {
        ObjectNode body = EXTRA_BODY.deepCopy();
        body.put("model", MODEL).set("messages", messages);
        body.set("tools", parse(TOOLS));
        HttpRequest request = HttpRequest.newBuilder(URI.create(BASE_URL + "/chat/completions"))
                .headers("Content-Type", "application/json", "Authorization", "Bearer " + API_KEY)
                .POST(BodyPublishers.ofString(body.toString()))
                .build();
        HttpResponse<String> response =
                HTTP.sendAsync(request, BodyHandlers.ofString()).get(10, MINUTES);
        JsonNode choice = parse(response.body()).at("/choices/0");
        if (!choice.has("message")
                || !NORMAL_ENDINGS.contains(choice.path("finish_reason").asText(""))) {
            throw new Stop(
                    1, "No whole reply. The provider answered " + response.statusCode() + ": " + response.body());
        }
        return choice.get("message");
    }

    // Some servers give no reason. Any other than these means that the reply was cut off or withheld.
    static final List<String> NORMAL_ENDINGS = List.of("stop", "eos", "tool_calls", "");

    /** The tool, as it really is. A failure is a result like any other: the model reads it and tries again. */
    static String bash(String arguments) throws IOException, InterruptedException {
        JsonNode command = parse(arguments).path("command");
        if (!command.isTextual()) {
            return "Error: the arguments must be a JSON object with a command in it.";
        }
        print(System.err, "> bash " + command);
        if (!userAllows(command.toString())) {
            return "Error: Not run: the user has not allowed this. Do without it, or say so.";
        }
        ProcessBuilder builder = new ProcessBuilder("env", "bash"); // With env, Windows finds the right bash.
        builder.environment().keySet().retainAll(VARIABLES);
        Process process = builder.redirectErrorStream(true).start();
        // Bash reads the command from us, and the command itself gets an empty input.
        new PrintWriter(process.outputWriter(UTF_8))
                .append("{ " + command.asText() + "\n} < /dev/null")
                .close();
        String output = new String(process.getInputStream().readNBytes(MAX_OUTPUT), UTF_8);
        long rest = process.getInputStream().transferTo(OutputStream.nullOutputStream());
        return output + (rest > 0 ? "\n[the rest is cut]\n" : "") + "[exit code " + process.waitFor() + "]";
    }

    // What a command gets of our environment. Any other variable might hold a secret. Windows spells one Path.
    static final Set<String> VARIABLES =
            Set.of("PATH", "Path", "HOME", "USER", "LANG", "LC_ALL", "TMPDIR", "TEMP", "JAVA_HOME");

    /** With no terminal there is nobody to ask, and that counts as no. */
    static boolean userAllows(String command) {
        if (setting("AGENT_MODE", "ask").equals("auto")) {
            return true;
        }
        Console terminal = System.console();
        if (terminal == null) {
            couldNotAsk = true;
            print(
                    System.err,
                    "Not run, since there is no terminal to ask in. AGENT_MODE=auto runs every call unasked.");
            return false;
        }
        String visible = command.replaceAll("\\p{C}", "?"); // No invisible character may hide a part.
        return "y".equalsIgnoreCase(terminal.readLine("Allow %s? [y/N] ", visible));
    }

    static boolean couldNotAsk; // If so, a script must not take the run for a success.

    // ---- Plumbing

    static final String BASE_URL = setting("AGENT_BASE_URL", "").replaceAll("/$", "");
    static final String MODEL = setting("AGENT_MODEL", "");
    static final String API_KEY = setting("AGENT_API_KEY", "");
    static final ObjectMapper JSON = new ObjectMapper();
    static final JsonNode EXTRA_BODY = parse(setting("AGENT_EXTRA_BODY", "{}"));
    // Some local servers hang when they are offered HTTP/2.
    static final HttpClient HTTP = HttpClient.newBuilder().version(HTTP_1_1).build();

    static final String USAGE = """
            Usage: jbang TinyAgent.java "the task"
            First set AGENT_BASE_URL (such as http://localhost:11434/v1), AGENT_MODEL, and any AGENT_API_KEY.""";

    /** The answer goes to standard output, and all else to standard error. */
    public static void main(String[] args) {
        try {
            checkSetUp(args);
            print(System.out, run(args[0]));
            if (couldNotAsk) {
                throw new Stop(1, "Work may be left undone, because nobody could be asked.");
            }
            System.exit(System.out.checkError() ? 1 : 0); // An answer that could not be written is no success.
        } catch (Stop stop) {
            print(System.err, stop.getMessage());
            System.exit(stop.exitCode);
        } catch (IOException e) {
            print(System.err, "Cannot run bash. Is it installed? " + e);
            System.exit(1);
        } catch (Exception e) {
            print(System.err, "No reply from " + BASE_URL + ". Is that right, and is it running? " + e);
            System.exit(1);
        }
    }

    static void checkSetUp(String[] args) {
        boolean hasTask = args.length == 1 && !args[0].isBlank() && !args[0].matches("-[a-z-]+"); // Not --help.
        if (!hasTask || BASE_URL.isEmpty() || MODEL.isEmpty()) {
            throw new Stop(2, USAGE);
        }
        if (args[0].contains("\uFFFD")) { // Java puts that in place of what it cannot decode.
            throw new Stop(2, "The command line is garbled. Set LC_ALL=C.UTF-8.");
        }
        if (!API_KEY.matches("\\p{Graph}*")) { // Java's own complaint would print the key.
            throw new Stop(2, "AGENT_API_KEY has a space or an invisible character. Paste it again.");
        }
        if (!EXTRA_BODY.isObject()) {
            throw new Stop(2, "AGENT_EXTRA_BODY must be a JSON object, such as {\"temperature\": 0}.");
        }
    }

    /** The content is a text, or a list of parts of which some are text. */
    static String answerIn(JsonNode reply) {
        JsonNode content = reply.path("content");
        String text = content.isArray()
                ? content.valueStream().map(part -> part.path("text").asText()).collect(joining())
                : content.asText("");
        if (text.isBlank()) {
            throw new Stop(1, "The model gave no answer: " + reply);
        }
        return text;
    }

    /** Ends the run. The exit code is 1 for a failure, 2 for a mistake in the set-up, and 3 for a limit. */
    static class Stop extends RuntimeException {
        final int exitCode;

        Stop(int exitCode, String why) {
            super(why);
            this.exitCode = exitCode;
        }
    }

    /** Text that is not JSON gives a missing node, in which every path is missing too. */
    static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            return JSON.missingNode();
        }
    }

    /** An empty variable counts as one that is not set. */
    static String setting(String name, String fallback) {
        String value = System.getenv().getOrDefault(name, "").strip();
        return value.isEmpty() ? fallback : value;
    }

    /** Prints UTF-8 in any locale, and no control character that a terminal would obey. */
    static void print(PrintStream stream, String text) {
        stream.writeBytes((text.replaceAll("[\\p{Cc}&&[^\n\t]]", "") + "\n").getBytes(UTF_8));
    }
}

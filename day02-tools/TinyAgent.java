//JAVA 17+
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
// On Windows, Java drops the quotes in a program's arguments unless it has this option.
//RUNTIME_OPTIONS -Djdk.lang.Process.allowAmbiguousCommands=false

import static java.net.http.HttpClient.Version.HTTP_1_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Reader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Day 2: a table of tools. */
public class TinyAgent {
    static final String BASE_URL = System.getenv().getOrDefault("AGENT_BASE_URL", "");
    static final String MODEL = System.getenv().getOrDefault("AGENT_MODEL", "");
    static final String API_KEY = System.getenv().getOrDefault("AGENT_API_KEY", "");
    static final int MAX_OUTPUT = 8000;
    static final String CUT = "\n[the middle is cut]\n";
    static final ObjectMapper JSON = new ObjectMapper();
    // Some local servers hang when they are offered HTTP/2.
    static final HttpClient HTTP = HttpClient.newBuilder().version(HTTP_1_1).build();

    static final String USAGE = """
            Usage: jbang TinyAgent.java [--max-steps N] "the task"
            First set AGENT_BASE_URL (such as http://localhost:11434/v1), AGENT_MODEL, and AGENT_API_KEY if needed.""";
    static final String PROMPT = "You are a coding agent. Use the tools, with relative paths. Then answer briefly.";

    /** A tool is a name and a description for the model, and an action for us. */
    record Tool(String name, Action action, String description) {}

    interface Action {
        String run(JsonNode arguments) throws Exception;
    }

    static final List<Tool> TOOLS = List.of(
            new Tool("bash", TinyAgent::bash, """
                    {"description": "Run a bash command in the project.",
                     "parameters": {"type": "object", "required": ["command"], "properties": {
                       "command": {"type": "string"}}}}"""),
            new Tool("read_file", TinyAgent::readFile, """
                    {"description": "Read a text file. If it is long, read limit lines from line number offset.",
                     "parameters": {"type": "object", "required": ["path"], "properties": {
                       "path": {"type": "string"}, "offset": {"type": "integer"}, "limit": {"type": "integer"}}}}"""),
            new Tool("write_file", TinyAgent::writeFile, """
                    {"description": "Create a file, or replace all that is in it.",
                     "parameters": {"type": "object", "required": ["path", "content"], "properties": {
                       "path": {"type": "string"}, "content": {"type": "string"}}}}"""),
            new Tool("edit_file", TinyAgent::editFile, """
                    {"description": "Replace old_text, which must be in the file exactly once unless you replace_all.",
                     "parameters": {"type": "object", "required": ["path", "old_text", "new_text"], "properties": {
                       "path": {"type": "string"}, "old_text": {"type": "string"}, "new_text": {"type": "string"},
                       "replace_all": {"type": "boolean"}}}}"""));

    static int maxSteps = 50;
    static final ArrayNode messages = JSON.createArrayNode();

    public static void main(String[] args) {
        try {
            String task = readOptions(args);
            add("system", PROMPT);
            add("user", task);
            run();
        } catch (IllegalArgumentException e) { // Something that the user gave us is wrong.
            exit(2, e.getMessage());
        } catch (Exception e) {
            exit(1, "No reply from " + BASE_URL + ": " + e);
        }
    }

    /** Asks the model, runs the tools that it calls, and goes round again until it answers. */
    static void run() throws Exception {
        for (int step = 1; step <= maxSteps; step++) {
            JsonNode reply = ask(messages);
            messages.add(reply);
            if (reply.path("tool_calls").isEmpty()) {
                exit(0, reply.path("content").asText(reply.path("refusal").asText("")));
            }
            for (JsonNode call : reply.path("tool_calls")) {
                add("tool", runTool(call.path("function"))).set("tool_call_id", call.get("id"));
            }
        }
        exit(3, "No answer after " + maxSteps + " steps. Allow more with --max-steps.");
    }

    static ObjectNode add(String role, String content) {
        return messages.addObject().put("role", role).put("content", content);
    }

    /** Sends the whole conversation, and returns the model's next message. */
    static JsonNode ask(ArrayNode messages) throws Exception {
        ObjectNode body = JSON.createObjectNode().put("model", MODEL).set("messages", messages);
        for (Tool tool : TOOLS) {
            JsonNode function = ((ObjectNode) JSON.readTree(tool.description())).put("name", tool.name());
            body.withArray("tools").addObject().put("type", "function").set("function", function);
        }
        var request = HttpRequest.newBuilder(URI.create(BASE_URL.replaceAll("/$", "") + "/chat/completions"))
                .headers("Content-Type", "application/json", "Authorization", "Bearer " + API_KEY.strip())
                .POST(BodyPublishers.ofString(body.toString()));
        var response = HTTP.sendAsync(request.build(), BodyHandlers.ofString()).get(10, MINUTES);
        if (response.statusCode() != 200 || !JSON.readTree(response.body()).has("choices")) {
            exit(1, "The provider answered " + response.statusCode() + ": " + response.body());
        }
        return JSON.readTree(response.body()).at("/choices/0/message");
    }

    static String runTool(JsonNode function) {
        String name = function.path("name").asText();
        String arguments = function.path("arguments").asText();
        print(System.err, "> " + name + " " + cut(arguments, 300));
        List<String> names = TOOLS.stream().map(Tool::name).toList();
        try {
            require(names.contains(name), "There is no tool named " + name + ". The tools are " + names + ".");
            return TOOLS.get(names.indexOf(name)).action().run(JSON.readTree(arguments));
        } catch (Exception e) {
            exit(1, "The call failed, which ends the run: " + e);
            return "";
        }
    }

    static String bash(JsonNode arguments) throws Exception {
        String command = text(arguments, "command");
        // The command goes in through standard input, where no locale can garble it.
        ProcessBuilder builder = new ProcessBuilder("env", "bash", "-c", "eval \"$(cat)\"");
        builder.environment().keySet().removeIf(name -> name.endsWith("_KEY"));
        Process process = builder.redirectErrorStream(true).start();
        process.outputWriter(UTF_8).append(command).close();
        StringBuffer output = new StringBuffer();
        collect(process, output);
        return output + "[exit code " + process.waitFor() + "]";
    }

    /** Cuts as it reads, so that no amount of output can fill the memory. */
    static void collect(Process process, StringBuffer output) throws IOException {
        char[] chunk = new char[MAX_OUTPUT];
        Reader reader = process.inputReader(UTF_8);
        for (int count = reader.read(chunk); count >= 0; count = reader.read(chunk)) {
            output.replace(0, output.length(), cut(output + new String(chunk, 0, count), MAX_OUTPUT));
        }
    }

    static String readFile(JsonNode arguments) throws IOException {
        Stream<String> lines = Stream.of(Files.readString(file(arguments)).split("(?<=\n)"));
        int skip = Math.max(0, arguments.path("offset").asInt(1) - 1);
        int limit = arguments.path("limit").asInt();
        return cut(lines.skip(skip).limit(limit > 0 ? limit : Long.MAX_VALUE).collect(joining()), MAX_OUTPUT);
    }

    static String writeFile(JsonNode arguments) throws IOException {
        Path file = file(arguments);
        require(!Files.exists(file) || Files.readString(file).length() <= MAX_OUTPUT, "Too long to replace. Edit it.");
        Files.createDirectories(file.getParent());
        Files.writeString(file, text(arguments, "content"));
        return "Wrote " + text(arguments, "path") + ".";
    }

    static String editFile(JsonNode arguments) throws IOException {
        String content = Files.readString(file(arguments));
        String old = text(arguments, "old_text");
        require(!old.isEmpty() && content.contains(old), "old_text is not in the file. Read it, and copy exactly.");
        boolean once = content.indexOf(old) == content.lastIndexOf(old);
        require(once || arguments.path("replace_all").asBoolean(), "old_text occurs more than once. Make it longer.");
        Files.writeString(file(arguments), content.replace(old, text(arguments, "new_text")));
        return "Edited " + text(arguments, "path") + ".";
    }

    /** A pipe or a device could keep us waiting for ever, and a huge file could fill the memory. */
    static Path file(JsonNode arguments) throws IOException {
        Path file = Path.of(text(arguments, "path")).toAbsolutePath();
        require(!text(arguments, "path").startsWith("~"), "Only bash knows what ~ means. Give the full path.");
        boolean usable = !Files.exists(file) || (Files.isRegularFile(file) && Files.size(file) <= 4_000_000);
        require(usable, file + " is not an ordinary file of at most 4 MB. Use bash.");
        return file;
    }

    static String text(JsonNode arguments, String name) {
        require(arguments.path(name).isTextual(), "The arguments need \"" + name + "\", as a string.");
        require(!arguments.path(name).asText().contains(CUT), "That text has a gap, where we cut it. Read the rest.");
        return arguments.path(name).asText();
    }

    static void require(boolean condition, String advice) {
        if (!condition) {
            throw new IllegalArgumentException(advice);
        }
    }

    /** Sets the options, and returns the task. */
    static String readOptions(String[] args) {
        Deque<String> words = new ArrayDeque<>(List.of(args));
        while (!words.isEmpty() && words.peek().startsWith("--")) {
            String[] option = words.pop().split("=", 2);
            if (option.length == 2) {
                words.push(option[1]);
            }
            switch (option[0]) {
                case "--max-steps" -> maxSteps = number(option[0], words.poll());
                default -> throw new IllegalArgumentException(USAGE);
            }
        }
        require(words.size() == 1 && !words.peek().isBlank() && BASE_URL.startsWith("http") && !MODEL.isEmpty(), USAGE);
        // Java puts U+FFFD in place of what it cannot decode.
        require(!String.join(" ", args).contains("\uFFFD"), "The command line is garbled. Set LC_ALL=C.UTF-8.");
        return words.peek();
    }

    static int number(String option, String value) {
        require(value != null && value.matches("\\d{1,8}"), option + " needs a whole number of at most eight digits.");
        return Integer.parseInt(value);
    }

    /** Keeps both ends: the first error tends to be at the start, and the verdict at the end. */
    static String cut(String text, int limit) {
        int half = limit / 2;
        return text.length() <= limit ? text : text.substring(0, half) + CUT + text.substring(text.length() - half);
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

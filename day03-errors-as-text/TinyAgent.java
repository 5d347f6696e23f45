//JAVA 17+
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
// Without this option, Java 22 to 24 claim to have a terminal when there is none.
//RUNTIME_OPTIONS -Djdk.console=java.base

import static com.fasterxml.jackson.core.json.JsonReadFeature.ALLOW_SINGLE_QUOTES;
import static com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS;
import static java.net.http.HttpClient.Version.HTTP_1_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Console;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Day 3: whatever goes wrong in a call goes back to the model as text. */
public class TinyAgent {
    final Options options;
    final Model model;
    final User user;
    final Workspace workspace;
    final Shell shell;
    final FileTools files;
    final Map<String, Tool> tools = new LinkedHashMap<>();
    final List<ObjectNode> messages = new ArrayList<>();

    TinyAgent(Options options, Model model, User user) throws IOException {
        this.options = options;
        this.model = model;
        this.user = user;
        workspace = new Workspace(options.folder().toRealPath());
        shell = new Shell(workspace);
        files = new FileTools(workspace);
        addBasicTools();
    }

    // ---- The loop

    /** Takes steps until the model answers. Any other ending is a {@link Stop}. */
    String run(String task) throws IOException, InterruptedException {
        messages.add(message("system", systemPrompt()));
        messages.add(message("user", task));
        for (int count = 0; count < options.maxSteps(); count++) {
            Optional<String> answer = step();
            if (answer.isPresent()) {
                return answer.get();
            }
        }
        throw new Stop(Exit.LIMIT, "No answer after " + options.maxSteps() + " steps. Allow more with --max-steps.");
    }

    /** Asks the model once. Returns its answer, or else runs its calls. */
    Optional<String> step() throws IOException, InterruptedException {
        Reply reply = model.ask(messages, offeredTools()).withWrittenCall();
        if (reply.isAnswer()) {
            messages.add(reply.message());
            return Optional.of(reply.text());
        }
        if (reply.calls().isEmpty()) {
            throw new Stop(Exit.FAILED, "The model's reply was empty, cut off or broken. Try again.");
        }
        messages.add(reply.message());
        for (Call call : reply.calls()) {
            String result = reply.cutOff() ? CUT_OFF : resultOf(call);
            messages.add(message("tool", result).put("tool_call_id", call.id()));
        }
        files.endStep();
        return Optional.empty();
    }

    /** Finds the tool and runs it, if that is allowed. */
    String execute(Call call) throws IOException, InterruptedException {
        user.tell("> " + cut(call.toString(), 300));
        Tool tool = tools.get(call.name());
        if (tool == null) {
            throw new ToolFailure("There is no tool named " + call.name() + ". The tools are " + tools.keySet() + ".");
        }
        if (!call.arguments().isObject()) {
            throw new ToolFailure("Not run: the arguments are not a valid JSON object. Send the call again.");
        }
        if (!options.auto() && !user.allows(call)) {
            return "Error: Not run: the user has not allowed this. Do without it, or say so.";
        }
        String result = tool.action().run(call);
        return result.isBlank() ? "(empty)" : result; // Some servers refuse a blank result.
    }

    /** The model cannot see where it is, so we tell it. */
    String systemPrompt() {
        return PROMPT.formatted(System.getProperty("os.name"), workspace.listing());
    }

    static final String PROMPT = """
            You are a coding agent in the user's project folder, on %s. Do the task by calling tools. \
            When it is done, answer briefly.
            The folder has these files:
            %s""";

    // ---- The tools

    /** A name, a description and a JSON Schema for the model, and an action for us. */
    record Tool(String name, Action action, String description, String parameters) {
        ObjectNode toJson() {
            ObjectNode function = JSON.createObjectNode().put("name", name).put("description", description);
            function.set("parameters", parse(parameters));
            return JSON.createObjectNode().put("type", "function").set("function", function);
        }
    }

    interface Action {
        String run(Call call) throws IOException, InterruptedException;
    }

    void add(Tool tool) {
        tools.put(tool.name(), tool);
    }

    void addBasicTools() {
        add(new Tool("bash", this::bash, "Run a bash command in the project. To edit, use sed -i.", """
                {"type": "object", "required": ["command"], "properties": {
                  "timeout_seconds": {"type": "integer", "description": "Default 120"},
                  "command": {"type": "string"}}}"""));
        add(new Tool("read_file", files::read, "Read a text file, or limit lines from line offset.", """
                {"type": "object", "required": ["path"], "properties": {
                  "path": {"type": "string"}, "offset": {"type": "integer"}, "limit": {"type": "integer"}}}"""));
        add(new Tool("write_file", files::write, "Create a file, or replace one that you have read.", """
                {"type": "object", "required": ["path", "content"], "properties": {
                  "path": {"type": "string"}, "content": {"type": "string"}}}"""));
        add(new Tool("edit_file", files::edit, "Replace old_text, which must occur exactly once.", """
                {"type": "object", "required": ["path", "old_text", "new_text"], "properties": {
                  "path": {"type": "string"}, "old_text": {"type": "string"}, "new_text": {"type": "string"},
                  "replace_all": {"type": "boolean", "description": "Replace it however often it occurs"}}}"""));
    }

    String bash(Call call) throws IOException, InterruptedException {
        int seconds = call.arguments().path("timeout_seconds").asInt();
        return shell.run(call.text("command"), seconds > 0 ? Math.min(seconds, 3600) : 120)
                .text();
    }

    /** What the model asks for. */
    record Call(String id, String name, JsonNode arguments) {
        /** A missing argument is a failure. Taken for an empty text, it could empty a file. */
        String text(String argument) {
            if (!arguments.path(argument).isTextual()) {
                throw new ToolFailure("The arguments need \"" + argument + "\", as a string.");
            }
            return arguments.path(argument).asText();
        }

        @Override
        public String toString() {
            return name + " " + arguments;
        }
    }

    /** The three tools for files. They remember what the model has seen, so that it cannot destroy what it has not. */
    static class FileTools {
        final Workspace workspace;
        final Map<Path, String> justRead = new HashMap<>();
        final Map<Path, String> seen = new HashMap<>();

        FileTools(Workspace workspace) {
            this.workspace = workspace;
        }

        String read(Call call) throws IOException {
            Path file = workspace.resolve(call.text("path"));
            String content = readText(file);
            int offset = call.arguments().path("offset").asInt();
            int limit = call.arguments().path("limit").asInt();
            String lines = content.lines()
                    .skip(Math.max(0, offset - 1))
                    .limit(limit > 0 ? limit : Long.MAX_VALUE)
                    .collect(joining("\n"));
            boolean whole =
                    offset <= 1 && (limit <= 0 || limit >= content.lines().count());
            if (whole && lines.length() <= MAX_OUTPUT) {
                justRead.put(file, content);
            }
            return cut(lines, MAX_OUTPUT);
        }

        /** The model sees a result only when its step is over. */
        void endStep() {
            seen.putAll(justRead);
            justRead.clear();
        }

        String write(Call call) throws IOException {
            Path file = workspace.resolve(call.text("path"));
            String old = Files.exists(file) ? readText(file) : "";
            if (!old.isEmpty() && !old.equals(seen.get(file))) {
                throw new ToolFailure("You have not seen all of this file. Read it first, or if it is long, edit it.");
            }
            String content = withLineEndsOf(old, call.text("content"));
            Files.createDirectories(file.getParent());
            Files.writeString(file, content);
            seen.put(file, content);
            return "Wrote " + call.text("path") + ".";
        }

        String edit(Call call) throws IOException {
            Path file = workspace.resolve(call.text("path"));
            String content = readText(file);
            String old = withLineEndsOf(content, call.text("old_text"));
            if (old.isEmpty() || !content.contains(old)) {
                throw new ToolFailure("old_text is not in the file. Read the file, and copy the text exactly.");
            }
            boolean once = content.indexOf(old) == content.lastIndexOf(old);
            if (!once && !call.arguments().path("replace_all").asBoolean()) {
                throw new ToolFailure("old_text occurs more than once. Make it longer, or set replace_all.");
            }
            Files.writeString(file, content.replace(old, withLineEndsOf(content, call.text("new_text"))));
            return "Edited " + call.text("path") + ".";
        }

        /** A model ends its lines with \n, and a file from Windows with \r\n. */
        static String withLineEndsOf(String file, String text) {
            boolean onlyCrLf =
                    file.contains("\r\n") && !file.replace("\r\n", "").contains("\n");
            return onlyCrLf ? text.replace("\r\n", "\n").replace("\n", "\r\n") : text;
        }
    }

    /** The folder that the agent works in. */
    record Workspace(Path root) {
        static final int MAX_LISTED = 50;

        Path resolve(String name) {
            if (name.startsWith("~")) {
                throw new ToolFailure("Only bash knows what ~ means. Give the full path.");
            }
            return root.resolve(name).normalize();
        }

        /** The paths nearest to the top, one on each line. */
        String listing() {
            List<File> found = new ArrayList<>(visibleIn(root.toFile()));
            for (int i = 0; i < found.size() && found.size() <= MAX_LISTED; i++) {
                found.addAll(visibleIn(found.get(i))); // The list grows as we go through it, a level at a time.
            }
            String paths = found.stream()
                    .limit(MAX_LISTED)
                    .map(file -> root.relativize(file.toPath()) + (file.isDirectory() ? "/" : ""))
                    .sorted()
                    .collect(joining("\n"));
            return paths + (found.size() > MAX_LISTED ? "\n(and more)" : "");
        }

        /** Leaves out what is hidden, and links that lead nowhere. It follows no link. */
        static List<File> visibleIn(File folder) {
            File[] files = folder.listFiles(file -> !file.getName().startsWith(".") && file.exists());
            boolean isRealFolder = files != null && !Files.isSymbolicLink(folder.toPath());
            return isRealFolder ? Stream.of(files).sorted().toList() : List.of();
        }
    }

    /** Runs commands in the workspace. */
    record Shell(Workspace workspace) {
        // Any other variable might hold a secret. Windows spells one of these Path.
        static final Set<String> VARIABLES =
                Set.of("PATH", "Path", "HOME", "USER", "LANG", "LC_ALL", "TMPDIR", "TEMP", "JAVA_HOME");

        record Result(boolean succeeded, String text) {}

        Result run(String command, int seconds) throws IOException, InterruptedException {
            ProcessBuilder builder = new ProcessBuilder("env", "bash"); // With env, Windows finds the right bash.
            builder.environment().keySet().retainAll(VARIABLES);
            Process process = builder.directory(workspace.root().toFile())
                    .redirectErrorStream(true)
                    .start();
            // Bash reads the command from us, and the command itself gets an empty input.
            new PrintWriter(process.outputWriter(UTF_8))
                    .append("{ " + command + "\n} < /dev/null")
                    .close();
            StringBuffer output = new StringBuffer();
            Thread reader = new Thread(() -> collect(process, output)); // So that this thread can watch the clock.
            reader.setDaemon(true);
            reader.start();
            try {
                if (!process.waitFor(seconds, SECONDS)) {
                    return new Result(false, output + "[timed out after " + seconds + " s]");
                }
                reader.join(1000); // Not for ever: a background job may hold the output open.
                return new Result(process.exitValue() == 0, output + "[exit code " + process.exitValue() + "]");
            } finally {
                kill(process.toHandle()); // Does nothing if bash has ended.
            }
        }

        /** The shell goes first, or it would go on to its next command. */
        static void kill(ProcessHandle bash) {
            List<ProcessHandle> children = bash.descendants().toList();
            bash.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
        }

        /** Cuts as it reads, so that no amount of output can fill the memory. */
        static void collect(Process process, StringBuffer output) {
            char[] chunk = new char[MAX_OUTPUT];
            try (Reader reader = process.inputReader(UTF_8)) {
                for (int count = reader.read(chunk); count >= 0; count = reader.read(chunk)) {
                    output.replace(0, output.length(), cut(output + new String(chunk, 0, count), MAX_OUTPUT));
                }
            } catch (IOException e) {
                output.append("[the rest could not be read]");
            }
        }
    }

    static final int MAX_OUTPUT = 8000;

    /** Keeps both ends: the first error tends to be at the start, and the verdict at the end. */
    static String cut(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        return text.substring(0, limit / 2) + "\n[the middle is cut]\n" + text.substring(text.length() - limit / 2);
    }

    // ---- Errors as text

    /** Whatever goes wrong in a call is its result. The model reads it, and tries something else. */
    String resultOf(Call call) throws InterruptedException {
        try {
            return execute(call);
        } catch (ToolFailure | InvalidPathException e) {
            return error(e.getMessage());
        } catch (NoSuchFileException e) {
            return error(e.getFile() + " does not exist.") + " These do:\n" + workspace.listing();
        } catch (IOException e) {
            return error(e.toString()); // Its message is often only a path, and its class says what is wrong.
        }
    }

    String error(String why) {
        user.tell("Error: " + cut(why, 300));
        return "Error: " + cut(why, MAX_OUTPUT);
    }

    /** Given the file tools, a small model makes up paths and text. It knows bash better. */
    List<Tool> offeredTools() {
        return isSmallModel() ? List.of(tools.get("bash")) : List.copyOf(tools.values());
    }

    /** The protocol does not say how able a model is, so a small window stands for a small model. */
    boolean isSmallModel() {
        return options.window() <= 8192;
    }

    // Half a command can be a whole command that does something else.
    static final String CUT_OFF = "Error: Not run: your reply hit the length limit. Send less at a time.";

    // ---- The model

    /** Gets the whole conversation, and gives the next message. */
    interface Model {
        Reply ask(List<ObjectNode> messages, List<Tool> tools) throws InterruptedException;
    }

    /** The message is kept as it came, because some providers want their own fields back. */
    record Reply(ObjectNode message, boolean cutOff) {
        // Some servers give no reason. Any other than these means that the reply was withheld or broken off.
        static final List<String> KNOWN_ENDINGS = List.of("stop", "eos", "tool_calls", "length", "");

        static Reply of(JsonNode response) {
            JsonNode choice = response.at("/choices/0");
            String ending = choice.path("finish_reason").asText("");
            if (!KNOWN_ENDINGS.contains(ending)
                    || !choice.at("/message/refusal").asText("").isEmpty()) {
                throw new Stop(Exit.FAILED, "The model gave no answer: " + choice);
            }
            return new Reply(choice.withObject("message"), ending.equals("length"));
        }

        /** Only a reply that ended normally, and says something, is an answer. */
        boolean isAnswer() {
            return calls().isEmpty() && !cutOff && !text().isBlank();
        }

        /** The content is a text, or a list of parts of which some are text. */
        String text() {
            JsonNode content = message.path("content");
            return content.isArray()
                    ? content.valueStream()
                            .map(part -> part.path("text").asText())
                            .collect(joining())
                    : content.asText("");
        }

        List<Call> calls() {
            List<Call> calls = new ArrayList<>();
            for (JsonNode call : message.path("tool_calls")) {
                JsonNode arguments = parse(call.at("/function/arguments").asText("{}"));
                calls.add(new Call(
                        call.path("id").asText(), call.at("/function/name").asText(), arguments));
            }
            return calls;
        }

        /** A small model may write its call as text, at the start or after a tag. We take it as it was meant. */
        Reply withWrittenCall() {
            String text = text();
            int brace = text.indexOf('{');
            if (!calls().isEmpty() || brace < 0 || !text.contains("\"name\":") || !text.contains("\"arguments\":")) {
                return this;
            }
            String before = text.substring(0, brace).strip();
            if (!List.of("", "```", "```json").contains(before) && !before.endsWith("<tool_call>")) {
                return this; // A call in the middle of an explanation may be only an example.
            }
            JsonNode written = parse(LENIENT, text.substring(brace));
            ObjectNode meant = message.deepCopy().put("content", "");
            if (written.path("arguments").isObject()) { // If it is too broken to read, the reply counts as empty.
                ObjectNode call = meant.putArray("tool_calls").addObject().put("type", "function");
                call.put("id", UUID.randomUUID().toString().replace("-", "").substring(0, 9)); // As Mistral wants it.
                call.putObject("function")
                        .put("name", written.path("name").asText())
                        .put("arguments", written.get("arguments").toString());
            }
            return new Reply(meant, cutOff);
        }
    }

    /** A model behind a Chat Completions endpoint. */
    static class Provider implements Model {
        // Some local servers hang when they are offered HTTP/2.
        final HttpClient http = HttpClient.newBuilder().version(HTTP_1_1).build();
        final String url = setting("AGENT_BASE_URL", "").replaceAll("/$", "") + "/chat/completions";
        final String name = setting("AGENT_MODEL", "");
        final String key = setting("AGENT_API_KEY", "");
        final JsonNode extraBody = parse(setting("AGENT_EXTRA_BODY", "{}"));

        Provider() {
            if (name.isEmpty()) {
                throw new Stop(Exit.USAGE, Options.USAGE);
            }
            if (!key.matches("\\p{Graph}*")) { // Java's own complaint would print the key.
                throw new Stop(Exit.USAGE, "AGENT_API_KEY has a space or an invisible character. Paste it again.");
            }
            if (!extraBody.isObject()) {
                throw new Stop(Exit.USAGE, "AGENT_EXTRA_BODY must be a JSON object, such as {\"temperature\": 0}.");
            }
            try {
                request(JSON.createObjectNode());
            } catch (IllegalArgumentException badUrl) {
                throw new Stop(Exit.USAGE, "AGENT_BASE_URL must be like http://localhost:11434/v1.");
            }
        }

        @Override
        public Reply ask(List<ObjectNode> messages, List<Tool> tools) throws InterruptedException {
            HttpResponse<String> response = send(body(messages, tools));
            JsonNode json = parse(response.body());
            if (response.statusCode() != 200 || !json.at("/choices/0/message").isObject()) {
                String why = "The provider answered " + response.statusCode() + ": " + cut(response.body(), 2000);
                throw new Stop(Exit.FAILED, why);
            }
            return Reply.of(json);
        }

        ObjectNode body(List<ObjectNode> messages, List<Tool> tools) {
            ObjectNode body = extraBody.deepCopy();
            body.put("model", name).putArray("messages").addAll(messages);
            tools.forEach(tool -> body.withArray("tools").add(tool.toJson()));
            return body;
        }

        HttpRequest request(ObjectNode body) {
            return HttpRequest.newBuilder(URI.create(url))
                    .headers("Content-Type", "application/json", "Authorization", "Bearer " + key)
                    .POST(BodyPublishers.ofString(body.toString()))
                    .build();
        }

        HttpResponse<String> send(ObjectNode body) throws InterruptedException {
            try {
                return http.sendAsync(request(body), BodyHandlers.ofString()).get(10, MINUTES);
            } catch (ExecutionException | TimeoutException e) {
                String why = "No reply from " + url + ". Is that right, and is it running? " + e;
                throw new Stop(Exit.FAILED, why);
            }
        }
    }

    // ---- The user, and the command line

    /** The person at the terminal. The answer goes to standard output, and all else to standard error. */
    static class User {
        boolean couldNotAsk; // If so, a script must not take the run for a success.

        /** With no terminal there is nobody to ask, and that counts as no. */
        boolean allows(Call call) {
            Console terminal = System.console();
            if (terminal == null) {
                couldNotAsk = true;
                tell("Not run, since there is no terminal to ask in. AGENT_MODE=auto runs every call unasked.");
                return false;
            }
            String visible = call.toString().replaceAll("\\p{C}", "?"); // No invisible character may hide a part.
            return "y".equalsIgnoreCase(terminal.readLine("Allow %s? [y/N] ", visible));
        }

        void tell(String text) {
            print(System.err, text);
        }

        void answer(String text) {
            print(System.out, text);
            if (System.out.checkError()) {
                throw new Stop(Exit.FAILED, "The answer could not be written to standard output.");
            }
            if (couldNotAsk) {
                throw new Stop(Exit.FAILED, "Work may be left undone, because nobody could be asked.");
            }
        }

        /** Prints UTF-8 in any locale, and no control character that a terminal would obey. */
        static void print(PrintStream stream, String text) {
            stream.writeBytes((text.replaceAll("[\\p{Cc}&&[^\n\t]]", "") + "\n").getBytes(UTF_8));
        }
    }

    public static void main(String[] args) throws InterruptedException {
        User user = new User();
        try {
            Options options = Options.of(new CommandLine(args));
            user.answer(new TinyAgent(options, new Provider(), user).run(options.task()));
        } catch (Stop stop) {
            user.tell(stop.getMessage());
            System.exit(stop.exit.code);
        } catch (ToolFailure | InvalidPathException | IOException e) {
            user.tell("The run failed: " + e);
            System.exit(Exit.FAILED.code);
        }
    }

    /** What the user chose. */
    record Options(Path folder, boolean auto, int maxSteps, int window, String task) {
        static final String USAGE = """
                Usage: jbang TinyAgent.java [--max-steps N] "the task"
                First set AGENT_BASE_URL (such as http://localhost:11434/v1), AGENT_MODEL, and any AGENT_API_KEY.""";

        static Options of(CommandLine line) {
            // Ollama, on its own port, holds 4,096 tokens unless it is told otherwise.
            String usualWindow = setting("AGENT_BASE_URL", "").contains(":11434") ? "4096" : "128000";
            return new Options(
                    Path.of(""),
                    setting("AGENT_MODE", "ask").equals("auto"),
                    line.number("--max-steps", "50"),
                    CommandLine.toNumber("AGENT_CONTEXT_WINDOW", setting("AGENT_CONTEXT_WINDOW", usualWindow)),
                    line.task());
        }
    }

    /** Each method takes its words out of the list, so that only the task is left. */
    static class CommandLine {
        final List<String> words;

        CommandLine(String[] args) {
            words = new ArrayList<>(List.of(args));
            if (isGarbled(words.toString())) {
                throw new Stop(Exit.USAGE, "The command line is garbled. Set LC_ALL=C.UTF-8.");
            }
        }

        Optional<String> value(String option) {
            int index = words.indexOf(option);
            if (index < 0) {
                return Optional.empty();
            }
            words.remove(index);
            if (index == words.size() || words.get(index).isBlank()) {
                throw new Stop(Exit.USAGE, option + " needs a value.");
            }
            return Optional.of(words.remove(index));
        }

        int number(String option, String fallback) {
            return toNumber(option, value(option).orElse(fallback));
        }

        static int toNumber(String name, String text) {
            if (!text.matches("\\d{1,9}")) {
                throw new Stop(Exit.USAGE, name + " needs a whole number of at most nine digits.");
            }
            return Integer.parseInt(text);
        }

        /** One word such as --help is an option that we do not know, and no task. */
        String task() {
            if (words.size() != 1 || words.get(0).isBlank() || words.get(0).matches("-[a-z-]+")) {
                throw new Stop(Exit.USAGE, Options.USAGE);
            }
            return words.get(0);
        }
    }

    // ---- Failures, and helpers

    enum Exit {
        FAILED(1),
        USAGE(2),
        LIMIT(3);

        final int code;

        Exit(int code) {
            this.code = code;
        }
    }

    /** Ends an agent's run. Only main ends the program. */
    static class Stop extends RuntimeException {
        final Exit exit;

        Stop(Exit exit, String why) {
            super(why);
            this.exit = exit;
        }
    }

    /** A call that cannot be carried out. The message says what to do instead. */
    static class ToolFailure extends RuntimeException {
        ToolFailure(String advice) {
            super(advice);
        }
    }

    static final ObjectMapper JSON = new ObjectMapper().enable(FAIL_ON_TRAILING_TOKENS);
    // Takes 'single quotes', and passes over whatever follows the JSON.
    static final ObjectReader LENIENT = JSON.reader().with(ALLOW_SINGLE_QUOTES).without(FAIL_ON_TRAILING_TOKENS);

    static ObjectNode message(String role, String content) {
        return JSON.createObjectNode().put("role", role).put("content", content);
    }

    /** Text that is not JSON gives a missing node, in which every path is missing too. */
    static JsonNode parse(String json) {
        return parse(JSON.reader(), json);
    }

    static JsonNode parse(ObjectReader reader, String json) {
        try {
            return reader.readTree(json);
        } catch (IOException e) {
            return JSON.missingNode();
        }
    }

    /** A pipe or a device could keep us waiting for ever, and a huge file could fill the memory. */
    static void requireOrdinary(Path file) throws IOException {
        if (Files.size(file) > 4_000_000 || !Files.isRegularFile(file)) {
            throw new IOException(file + " is not an ordinary file of at most 4 MB.");
        }
    }

    static String readText(Path file) throws IOException {
        requireOrdinary(file);
        try {
            return Files.readString(file);
        } catch (CharacterCodingException e) {
            throw new IOException(file + " is not UTF-8 text. Save it as UTF-8.", e);
        }
    }

    /** Java puts this character in place of what it cannot decode in the user's locale. */
    static boolean isGarbled(String text) {
        return text.contains("\uFFFD");
    }

    /** An empty variable counts as one that is not set. */
    static String setting(String name, String fallback) {
        String value = System.getenv().getOrDefault(name, "").strip();
        return value.isEmpty() ? fallback : value;
    }
}

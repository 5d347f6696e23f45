//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//DEPS com.code-intelligence:jazzer:0.30.0
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//DEPS com.google.re2j:re2j:1.8
//DEPS io.github.java-diff-utils:java-diff-utils:4.18
//SOURCES ../../recorded-fixtures/src/**.java
//SOURCES ../../day0[1-6]-*/src/**.java
//SOURCES ../../day10-*/src/tenday/stream/*.java
//SOURCES ../../day10-*/src/tenday/anthropic/*.java
//SOURCES ../../day10-*/src/tenday/saved/*.java

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.Jazzer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import tenday.anthropic.MessageEvents;
import tenday.budget.Price;
import tenday.commands.CommandEffects;
import tenday.console.Console;
import tenday.http.Endpoint;
import tenday.loop.ToolException;
import tenday.openai.ChatReply;
import tenday.openai.ChatRequest;
import tenday.permissions.Permissions;
import tenday.replay.TempFolder;
import tenday.run.Stop;
import tenday.saved.SavedLines;
import tenday.settings.Keys;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.setup.Processes;
import tenday.setup.Session;
import tenday.shell.Shell;
import tenday.stream.Assembly;
import tenday.stream.ChatChunks;
import tenday.stream.ServerSentEvents;
import tenday.text.Json;

/** Feeds one of our parsers to Jazzer. A clear refusal is fine; any other exception, or five seconds on one input, is a finding. */
@NullMarked
public class Fuzz {
    static final Map<String, String> SEEDS = Map.of(
            "shell",
                    "cd a && git log -n 3 'x y' | grep -r \"$A\" *.java 2>&1 >out; sed -n 1,2p f; env A=1 xargs rm <<E\n$(ls)\nE\nfind . -name x; bash -c 'cat {a,b}'",
            "dotenv",
                    "# c\nexport AGENT_MODEL = \"a b\" # d\nAGENT_BASE_URL='http://h:1/v1?x'\nAGENT_EXTRA_BODY={\"a\":1}\nAGENT_PRICE=1,2,3\n",
            "rules", "bash(git push* 'a')\nread(~/a/**/{b,c}[d-e]?)\nwrite(../x)\ntool(mcp__*)",
            "stream", """
                    data: {"choices":[{"index":0,"delta":{"content":"a","reasoning_details":[{"type":"reasoning.text","text":"t"}],"tool_calls":[{"index":0,"id":"c","function":{"name":"f","arguments":"{}"}}]},"finish_reason":"stop"}],"usage":{"prompt_tokens":1}}

                    event: e
                    data: {"type":"content_block_start","index":0,"content_block":{"type":"text"}}
                    data: {"type":"content_block_delta","index":0,"delta":{"text":"a","partial_json":"{"}}
                    data: [DONE]
                    """,
            "saved", """
                    {"type":"start","format":"tenday-conversation","version":1}
                    {"type":"rewrite","messages":[{"role":"user","text":"u"}]}
                    {"type":"message","role":"assistant","text":"","calls":[{"id":"c","name":"f","arguments":"{}","opaque":{}}],"opaque":{}}
                    {"type":"message","role":"tool","call_id":"c","text":"r"}
                    """);

    static String parser = "";
    static Path folder = Path.of("");

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 2 || !SEEDS.containsKey(args[0]) || !args[1].matches("\\d{1,6}")) {
            System.err.println("Usage: Fuzz.java PARSER SECONDS, with one of " + new TreeSet<>(SEEDS.keySet()));
            System.exit(2);
        }
        int exitCode;
        try (TempFolder corpus = TempFolder.create();
                TempFolder workspace = TempFolder.create()) {
            Files.writeString(corpus.path().resolve("seed"), SEEDS.get(args[0]));
            exitCode = new ProcessBuilder(
                            System.getProperty("java.home") + "/bin/java",
                            "-Xmx256m",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Jazzer.class.getName(),
                            "--target_class=Fuzz",
                            "--target_args=" + args[0] + " " + workspace.path(),
                            "--instrumentation_includes=tenday.**",
                            // Reading the paths that a command names, and compiling patterns, is what these parsers are
                            // for.
                            "--disabled_hooks=com.code_intelligence.jazzer.sanitizers.FilePathTraversal:com.code_intelligence.jazzer.sanitizers.RegexInjection",
                            "-timeout=5",
                            "-max_total_time=" + args[1],
                            corpus.path().toString())
                    .inheritIO()
                    .start()
                    .waitFor();
        }
        System.exit(exitCode);
    }

    public static void fuzzerInitialize(String[] args) {
        parser = args[0];
        folder = Path.of(args[1]);
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException, InterruptedException {
        String text = new String(input, UTF_8);
        Shell none = command -> {
            throw new IOException("Nothing is run.");
        };
        try {
            switch (parser) {
                case "shell" -> new CommandEffects(folder, folder.toString(), none).of(text);
                case "dotenv" -> {
                    Files.write(folder.resolve(".env"), input);
                    Settings settings = Settings.load(Map.of("AGENT_HOME", folder + "/home"), folder);
                    Price.from(settings);
                    Target.from(settings, warning -> {});
                }
                case "rules" -> rules(text, none);
                case "saved" ->
                    ChatRequest.write(
                            SavedLines.read(Files.write(folder.resolve("saved"), input))
                                    .messages(),
                            List.of());
                default -> stream(text);
            }
        } catch (Stop | ToolException refusal) {
            // It said what is wrong.
        }
    }

    static @Nullable Session session;

    static void rules(String text, Shell shell) throws IOException, Stop {
        if (session == null) {
            Settings settings =
                    Settings.of(Map.of("AGENT_BASE_URL", "http://127.0.0.1/never-asked", "AGENT_MODEL", "m"));
            session = new Session(
                    "",
                    folder,
                    folder,
                    folder,
                    true,
                    settings,
                    new Endpoint(Target.from(settings, warning -> {}), Map.of()),
                    new Processes(folder, Map.of(), Keys.NONE),
                    Console.standard(Map.of()));
        }
        ObjectNode file = Json.object();
        for (String list : List.of("allow", "deny")) {
            text.lines().forEach(file.withObjectProperty("permissions").putArray(list)::add);
        }
        Files.writeString(folder.resolve("settings.json"), text.startsWith("{") ? text : file.toString());
        new Permissions().policy(session, shell).mayShow(folder.resolve("a/b/c.txt"));
    }

    static void stream(String text) throws IOException {
        Assembly chat = new ChatChunks();
        Assembly messages = new MessageEvents();
        ServerSentEvents events = new ServerSentEvents(new BufferedReader(new StringReader(text)));
        for (var event = events.next(); event != null; event = events.next()) {
            chat.add(Json.parse(event.data()));
            messages.add(Json.parse(event.data()));
        }
        messages.reply();
        ChatRequest.write(List.of(ChatReply.read(chat.reply(), List.of()).message()), List.of());
    }
}

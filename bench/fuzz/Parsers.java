import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.re2j.Pattern;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.NullMarked;
import tenday.anthropic.MessageEvents;
import tenday.commands.CommandEffects;
import tenday.commands.Subcommands;
import tenday.console.Screen;
import tenday.errors.TextCalls;
import tenday.files.Workspace;
import tenday.knowledge.Knowledge;
import tenday.loop.Conversation;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;
import tenday.loop.Usage;
import tenday.openai.ReplyReader;
import tenday.openai.RequestWriter;
import tenday.sandbox.Sandbox;
import tenday.saved.SavedLines;
import tenday.search.Glob;
import tenday.search.Regex;
import tenday.search.RequiredText;
import tenday.settings.Price;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.setup.Folders;
import tenday.shell.Shell;
import tenday.stream.Assembly;
import tenday.stream.ChatChunks;
import tenday.stream.ServerSentEvents;
import tenday.terminal.Markdown;
import tenday.text.Json;
import tenday.text.Keys;
import tenday.tools.BashSpec;
import tenday.tools.EditFile;
import tenday.trust.Extensions;
import tenday.undo.Undo;

/** Feeds a text to each of the harness's parsers. */
@NullMarked
final class Parsers {
    interface Reader {
        void read(String text, byte[] bytes) throws Exception;
    }

    record Parser(Reader reader, String seed) {}

    static final Shell NO_SHELL = command -> {
        throw new IOException("Nothing is run.");
    };
    static final List<ToolSpec> TOOLS =
            List.of(BashSpec.SPEC, new EditFile(new Workspace(Path.of("/"), "/home/nobody")).spec());

    static Path folder = Path.of("");

    private Parsers() {}

    static Folders folders() {
        return new Folders(folder, folder, folder.resolve("home"), folder.toString());
    }

    static void shell(String text, byte[] bytes) throws Exception {
        new CommandEffects(folder, folder.toString(), NO_SHELL).of(text);
        var unused = List.of(Subcommands.pattern(text), Subcommands.bare(text));
        Hidden.call("jobs.Ampersands", "leaveSomethingRunning", text);
    }

    static void dotenv(String text, byte[] bytes) throws Exception {
        Files.write(folder.resolve(".env"), bytes);
        Settings settings = Settings.load(Map.of("AGENT_HOME", folder + "/home"), folder, true);
        settings.describe();
        Price.from(settings);
        Target.from(settings, warning -> {});
    }

    static void rules(String text, byte[] bytes) throws Exception {
        judgeBy("home/settings.json", text);
    }

    static void claude(String text, byte[] bytes) throws Exception {
        judgeBy(".claude/settings.json", text);
    }

    /** The text is the whole file, or else a rule on each line. */
    static void judgeBy(String name, String text) throws Exception {
        ObjectNode file = Json.object();
        for (String list : List.of("allow", "deny")) {
            text.lines().forEach(file.withObjectProperty("permissions").putArray(list)::add);
        }
        write(name, (text.startsWith("{") ? text : file.toString()).getBytes(UTF_8));
        Extensions.load(folders(), true, warning -> {})
                .policy(folders(), NO_SHELL, warning -> {})
                .mayShow(folder.resolve("a/b/c.txt"));
    }

    static void stream(String text, byte[] bytes) throws Exception {
        Assembly chat = new ChatChunks();
        Assembly messages = new MessageEvents();
        ServerSentEvents events = new ServerSentEvents(new BufferedReader(new StringReader(text)));
        for (var event = events.next(); event != null; event = events.next()) {
            chat.add(Json.parse(event.data()));
            messages.add(Json.parse(event.data()));
        }
        messages.reply();
        RequestWriter.write(List.of(ReplyReader.read(chat.reply(), List.of()).message()), List.of());
    }

    static void responses(String text, byte[] bytes) throws Exception {
        Assembly events = (Assembly) Hidden.make("responses.ResponseEvents");
        text.lines()
                .map(Json::parse)
                .filter(event -> events.errorIn(event).isEmpty())
                .forEach(events::add);
        if (events.isWhole()) {
            Hidden.call("responses.ResponsesReply", "read", events.reply(), List.of(), "model");
        }
    }

    static void saved(String text, byte[] bytes) throws Exception {
        RequestWriter.write(SavedLines.read(write("saved", bytes)).messages(), List.of());
    }

    static void undo(String text, byte[] bytes) throws Exception {
        Sandbox none = () -> command -> {
            throw new IOException("No command is run.");
        };
        Undo undo = new Undo(new Workspace(folder, "/home/nobody"), none, Keys.NONE, warning -> {});
        undo.saveIn(write("undo", bytes));
        undo.load();
        undo.diff();
    }

    static void calls(String text, byte[] bytes) throws Exception {
        Model model = (conversation, tools) ->
                new Reply(new Message.Assistant(text, List.of(), "{}"), Reply.Finish.STOP, Usage.NONE);
        Reply reply = new TextCalls(model, Listener.NOBODY, Set.of())
                .reply(Conversation.start("", "", Listener.NOBODY), TOOLS);
        for (ToolCall call : reply.message().calls()) {
            Hidden.call("errors.PlainMeaning", "of", call, TOOLS);
        }
    }

    /** All that reads prose: instructions, skills, a model's answer and a build's output. */
    static void pages(String text, byte[] bytes) throws Exception {
        write("AGENTS.md", bytes);
        write(".claude/skills/a/SKILL.md", bytes);
        Knowledge.load("", folders(), false, file -> false, Listener.NOBODY);
        Hidden.call("knowledge.Mentions", "in", text, new Workspace(folder, "/home/nobody"));
        Hidden.call("openai.Thinking", "removedFrom", text);
        Hidden.call("repl.Excerpt", "problems", text.lines().toList());
        Hidden.call("repl.Excerpt", "success", text.lines().toList());
        var markdown = new Markdown(new Screen(System.err, true, Keys.NONE), () -> 40, line -> {});
        Object answer = Hidden.make("models.AnswerOnly", (Consumer<String>) markdown::add);
        for (int at = 0; at < text.length(); at += 5) {
            Hidden.call(answer, "accept", text.substring(at, Math.min(text.length(), at + 5)));
        }
        markdown.end();
        Hidden.call("tools.PageNotes", "requireNoneIn", text);
    }

    static void schema(String text, byte[] bytes) throws Exception {
        if (Json.parse(text) instanceof ObjectNode schema) {
            Hidden.call("mcp.InputSchema", "adapt", schema);
        }
    }

    /** A line with a pattern, and then the text to search. */
    static void patterns(String text, byte[] bytes) throws Exception {
        String[] parts = (text + "\n").split("\n", 2);
        Glob.parse(parts[0], true).ifPresent(glob -> glob.matches(parts[1]));
        Pattern pattern = Regex.compile(parts[0]);
        if (!new RequiredText(parts[0]).mayBeIn(parts[1])
                && pattern.matcher(parts[1]).find()) {
            throw new AssertionError("A match was ruled out.");
        }
    }

    static void index(String text, byte[] bytes) throws Exception {
        write(".git/index", bytes);
        Hidden.call("search.TrackedFiles", "around", folder);
    }

    static Path write(String name, byte[] bytes) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(requireNonNull(file.getParent()));
        return Files.write(file, bytes);
    }
}

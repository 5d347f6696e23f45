import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jspecify.annotations.NullMarked;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.classroom.view.Runs;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.play.TraceFromRequests;
import tenday.replay.Replay;
import tenday.text.Json;

/** What reads a student's agent, a typed line, a trace or a teacher's page. */
@NullMarked
final class ClassroomParsers {
    private static final String REQUEST = """
            {"messages":[{"role":"user","content":"u"}],"tools":[{"function":{"name":"task"}}]}""";

    static final Map<String, Parsers.Parser> ALL = Map.of(
            "typed",
            new Parsers.Parser(ClassroomParsers::typed, "task {\"prompt\": \"python3 './a b.py'\"}"),
            "requests",
            new Parsers.Parser(ClassroomParsers::requests, REQUEST + """

                    {"choices":[{"finish_reason":"length","message":{"role":"assistant","tool_calls":[{"id":"c","function":{"name":"task","arguments":"{}"}}]}}]}
                    {"messages":[{"role":"user","content":[{"type":"text","text":"sub"}]}],"tool_choice":"none"}
                    {"choices":[{"message":{"content":"a"}}],"usage":{"prompt_tokens":1}}
                    {"messages":[{"role":"user","content":"u"},{"role":"tool","tool_call_id":"c","content":"Error: Not run: "}],"tools":[{}]}
                    {"error":{"message":"e"}}
                    """),
            "trace",
            new Parsers.Parser(ClassroomParsers::trace, """
                    {"type":"start","format":"tenday-trace","version":1}
                    {"type":"message","role":"user","text":"u"}
                    {"type":"request","step":1,"messages":1,"tools":[]}
                    {"type":"reply","usage":{"input_tokens":1}}
                    {"type":"message","role":"assistant","text":"","calls":[{"id":"c","name":"task","arguments":"{}"}]}
                    {"type":"notice","inside":"c","kind":"compact","text":"t"}
                    {"type":"message","role":"tool","call_id":"c","text":"r","failed":true}
                    {"type":"rewrite","messages":[{"role":"note","text":"u"}]}
                    {"type":"end","stop":"done"}
                    """),
            "lessons",
            new Parsers.Parser(ClassroomParsers::lessons, """
                    | [A](../a/b.md#c) | [d](https://e) [f](g/) |
                    <details><summary>Answer</summary>a</details>
                    <details><summary>Hint</summary>
                    <!-- new: a -->
                    ```java
                    b
                    ```
                    </details>
                    Lines: a
                    """),
            "site",
            new Parsers.Parser(ClassroomParsers::site, """
                    ## 1.1 A **term**
                    | term, b | `c` | 1, 2 |
                    ```java
                    String s = "\\"a"; // b
                    ```
                    day  1  2 \s
                    late  ·  ok
                    passed, of 1  0  1
                    A note.
                    """),
            "source",
            new Parsers.Parser(ClassroomParsers::source, """
                    import a.B;
                    public class TinyAgent {
                        // ---- Tools
                        /** A. */
                        static int a(int b) {
                            return b;
                        }

                        static final int C = 1;
                    }
                    """),
            "marks",
            new Parsers.Parser(ClassroomParsers::marks, "=a;\"b\"\nsent <c>\nexpected d\ncame e"));

    private ClassroomParsers() {}

    static void typed(String text, byte[] bytes) throws Exception {
        ChatRequest request = new ChatRequest(Json.parse(REQUEST));
        Object waiting = Hidden.get(Hidden.make("classroom.model.WaitingRequests"), "add", request);
        var unused = List.of(
                ((ChatReply) Hidden.get("classroom.model.TerminalModel", "replyOf", text, waiting)).encodeFor(request),
                AgentProgram.ofCommand(text, Parsers.folder));
    }

    /** The lines are a request and its reply, in turn. */
    static void requests(String text, byte[] bytes) throws Exception {
        List<JsonNode> lines = text.lines().map(Json::parse).toList();
        List<Replay.Exchange> exchanges = new ArrayList<>();
        Object waiting = Hidden.make("classroom.model.WaitingRequests");
        for (int i = 0; i + 1 < lines.size(); i += 2) {
            exchanges.add(new Replay.Exchange(lines.get(i), lines.get(i + 1)));
            ChatRequest request = new ChatRequest(lines.get(i));
            if (request.fault().isEmpty()) {
                Hidden.call(waiting, "add", request);
            }
        }
        trace(TraceFromRequests.trace(TraceFromRequests.lines(exchanges, Json.object())), bytes);
    }

    static void trace(String text, byte[] bytes) throws Exception {
        Hidden.call("classroom.view.Frames", "of", new Runs.Run("trace", text), (Consumer<String>) warning -> {});
    }

    static void lessons(String text, byte[] bytes) throws Exception {
        Hidden.call("classroom.handout.PageWithoutAnswers", "of", text);
        Hidden.call("classroom.handout.PageWithoutAnswers", "withoutDeadLinks", text, "a/a.md", Set.of("a/b.md"));
    }

    /** The text is a page, the glossary and a day's stages at once. */
    static void site(String text, byte[] bytes) throws Exception {
        Path file = Parsers.write("recorded-fixtures/stages/day01.md", text.getBytes(UTF_8));
        Hidden.call(Hidden.make("classroom.stages.Stages", new Checkout(Parsers.folder)), "sections", 1, "");
        Object html = Hidden.get("classroom.site.MarkdownPage", "plain", text);
        Object glossary = Hidden.get("classroom.site.Glossary", "read", file);
        Hidden.call(glossary, "withLinks", Hidden.get(glossary, "withAnchors", html), "");
        Hidden.call(Hidden.make("classroom.site.SearchIndex"), "addPage", "a.html", "A", html);
        Hidden.call(Hidden.make("classroom.site.Menu"), "html", "a.html", html);
        Object day = Hidden.make("classroom.site.Ladder$Day", "A", "a.html");
        if (Hidden.get("classroom.site.Ladder", "in", text, List.of(day, day)) instanceof Optional<?> ladder
                && ladder.isPresent()) {
            Hidden.call(ladder.get(), "page");
        }
    }

    /** The text is a day's TinyAgent.java, and the sample is the day before's. */
    static void source(String text, byte[] bytes) throws Exception {
        Parsers.write(
                "day01-a/TinyAgent.java",
                requireNonNull(ALL.get("source")).seed().getBytes(UTF_8));
        Parsers.write("day02-a/TinyAgent.java", text.getBytes(UTF_8));
        Object code;
        try {
            code = Hidden.get("classroom.NewCode", "of", Parsers.folder.resolve("day02-a"));
        } catch (IOException unformatted) {
            return;
        }
        Hidden.call(code, "show", Hidden.get(code, "changedMembers"));
    }

    /** The text is a student's name and their failure. The report must still be XML. */
    static void marks(String text, byte[] bytes) throws Exception {
        var report = Json.object();
        report.putArray("stages").addObject().put("status", "failed").put("message", text);
        List<Object> marks = List.of(Hidden.make("classroom.grading.Mark", text, report));
        Hidden.call("classroom.grading.Reports", "csv", marks);
        String xml = (String) Hidden.get("classroom.grading.Reports", "junit", marks);
        DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.getBytes(UTF_8)));
    }
}

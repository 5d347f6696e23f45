package tenday.errors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;
import static tenday.testing.Replies.cutOff;
import static tenday.testing.Replies.status;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.channels.ClosedByInterruptException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.files.Workspace;
import tenday.http.ProviderException;
import tenday.loop.Arguments;
import tenday.loop.Conversation;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.loop.Tool;
import tenday.loop.ToolSpec;
import tenday.loop.Toolbox;
import tenday.models.PlainChat;
import tenday.run.Stop;
import tenday.testing.UnguardedTest;
import tenday.text.Json;

class ErrorsAsTextTest extends UnguardedTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            readFile   | {}                                  | Did you mean "read_file"?
            teleport   | {}                                  | "teleport". The tools are bash, read_file
            ''         | {}                                  | There is no tool named
            bash       | {"command": "touch x}               | not valid JSON, near: {"command": "touch x}
            bash       | {"command": "touch x"} {}           | not valid JSON
            bash       | ["ls"]                              | must be a JSON object
            bash       | ''                                  | "command" is missing
            bash       | {"command": null}                   | must be of type string, not null
            bash       | {"command":"ls","timeout_seconds":-1}  | at least 1
            bash       | {"command":"ls","timeout_seconds":1e9} | at most 3600
            bash       | {"command":"echo so far; sleep 600","timeout_seconds":1} | raise timeout_seconds
            read_file  | {"path": "Shop.java"}               | Did you mean src/Shop.java?
            read_file  | {"path": "src/Shopp.java"}          | Did you mean src/Shop.java?
            read_file  | {"path": "zzz"}                     | zzz does not exist. List the folder
            search     | {"pattern": "a", "path": "zzz"}     | zzz does not exist
            write_file | {"path":"src/Shop.java/x","content":""} | Check the path
            edit_file  | {"path":"src/Shop.java","old_text":"zzz","new_text":""} | No line is like it
            """)
    void aFailedCallBecomesShortAdviceAndTheRunGoesOn(String tool, String arguments, String advice) throws Exception {
        write("src/Shop.java", "class Shop {}\n");

        assertThat(agent.results(call(tool, arguments), call("bash", Map.of("command", "ls"))))
                .satisfiesExactly(
                        failed -> assertThat(failed)
                                .startsWith("Error: ")
                                .contains(advice)
                                .doesNotContain("\tat ")
                                .hasSizeLessThan(400),
                        next -> assertThat(next).isEqualTo("src\n[exit code 0]"));
    }

    @Test
    void allProblemsComeAtOnce() throws Exception {
        assertThat(agent.result("edit_file", new TreeMap<>(Map.of("old_text", 1, "replaceAll", true))))
                .isEqualTo("""
                Error: edit_file was not run, because of its arguments:
                - "path" is missing
                - "new_text" is missing
                - "old_text" must be of type string, not 1
                - "replaceAll" is unknown. Did you mean "replace_all"?
                Call it again with {"path": string, "old_text": string, "new_text": string, "replace_all"?: boolean}""");
    }

    @Test
    void amongFilesOfOneNameTheLikeliestComesFirst() throws Exception {
        for (int module = 1; module <= 5; module++) {
            write("m" + module + "/x/pom.xml", "");
        }

        assertThat(agent.result("read_file", Map.of("path", "m5/pom.xml"))).contains("Did you mean m5/x/pom.xml or");
    }

    @Test
    void nullMeansNotGiven() throws Exception {
        assertThat(agent.results(call("bash", "{\"command\": \"true\", \"timeout_seconds\": null}")))
                .containsExactly("[exit code 0]");
    }

    @Test
    void aMissedEditShowsTheNearestLines() throws Exception {
        write("f", "int a() {\n\treturn 1;\n}\n\nint b() {\n\treturn 2;\n}\n");

        assertThat(agent.result(
                        "edit_file", Map.of("path", "f", "old_text", "int b() {\n    return 2;", "new_text", "")))
                .contains("nearest lines are:\n4\t\n5\tint b() {\n6\t\treturn 2;\n7\t}\nCopy");
    }

    @Test
    void aCutOffCallIsNotRunEvenIfItParsesAndBrokenJsonIsNotSentBack() throws Exception {
        provider.replies(cutOff("", call("bash", Map.of("command", "touch x")), call("bash", "{\"comm")), answer("ok"));

        assertThat(agent.run().isDone()).isTrue();
        assertThat(workspace).isEmptyDirectory();
        assertThat(provider.results()).hasSize(2).allMatch(result -> result.contains("length limit"));
        assertThat(provider.lastRequest()
                        .at("/messages/2/tool_calls/1/function/arguments")
                        .asText())
                .isEqualTo("{}");
    }

    private String runToolThat(Callable<String> work) throws Exception {
        Tool tool = new Tool() {
            @Override
            public ToolSpec spec() {
                return ToolSpec.of("mine", "A tool of the reader's.", "{\"type\": \"object\"}");
            }

            @Override
            public String run(Arguments arguments) throws Exception {
                return work.call();
            }
        };
        provider.replies(calls(call("mine", "{}")), answer("ok"));
        Toolbox tools = new ErrorsAsText(Toolbox.of(List.of(tool)), new Workspace(workspace, "/home/nobody"));
        new Loop(PlainChat.at(provider.endpoint()), tools, List.of(), Listener.NOBODY)
                .run(Conversation.start("prompt", "task", Listener.NOBODY));
        return provider.results().get(0);
    }

    @Test
    void aCrashBecomesText() throws Exception {
        assertThat(runToolThat(() -> List.<String>of().iterator().next()))
                .contains("mine crashed", "NoSuchElementException", "Try another way");
        assertThat(runToolThat(() -> "" + "ab".repeat(500_000).matches("(a|b)*")))
                .contains("StackOverflowError");
        assertThat(runToolThat(() -> null)).contains("mine crashed", "returned null");
    }

    @Test
    void anErrorOfAnUnknownKindEndsTheRun() {
        assertThatThrownBy(() -> runToolThat(() -> {
                    throw new Error("Broken.");
                }))
                .isInstanceOfSatisfying(
                        Stop.class, stop -> assertThat(stop.ending().name()).isEqualTo("tool_failed"));
    }

    @Test
    void cancellingIsNotTheModelsToFix() {
        assertThatThrownBy(() -> runToolThat(() -> {
                    Thread.currentThread().interrupt();
                    throw new ClosedByInterruptException();
                }))
                .isInstanceOf(InterruptedException.class);
        assertThat(provider.requests()).hasSize(1);
    }

    @Test
    void norIsAProviderFailureEvenInsideATool() {
        assertThatThrownBy(() -> runToolThat(
                        () -> PlainChat.at(provider.replies(status(401, "no")).endpoint())
                                .reply(Conversation.start("s", "u", Listener.NOBODY), List.of())
                                .toString()))
                .isInstanceOf(ProviderException.class);
        assertThat(provider.requests()).hasSize(1);
    }

    @Test
    void allOfJsonSchemaIsCheckedButNothingIsFetched() {
        JsonNode schema = Json.parse("""
                {"properties": {"tins": {"$ref": "#/$defs/few"}}, "$defs": {"few": {"type": "array", "maxItems": 1}}}""");
        JsonNode remote = Json.object().put("$ref", provider.settings().get("AGENT_BASE_URL"));

        assertThat(Schema.problems(Json.parse("{\"tins\": [1, 2]}"), schema))
                .containsExactly("\"tins\" breaks the rule \"maxItems\": 1");
        assertThat(Schema.problems(Json.object(), remote)).isEmpty();
        assertThat(provider.received()).isEmpty();
    }
}

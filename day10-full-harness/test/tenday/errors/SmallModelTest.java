package tenday.errors;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.testing.UnguardedTest;

/** What a small model gets slightly wrong. Single quotes stand for double ones. */
class SmallModelTest extends UnguardedTest {
    private static final String CALL = "{'name': 'bash', 'arguments': {'command': 'echo 茶 >> made'}}";

    private static String json(String text) {
        return text.replaceAll("\\bCALL\\b", CALL).replace('\'', '"');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CALL",
                "```json\nCALL\n```",
                "\n```\nCALL\n```\n",
                "<tool_call>\nCALL",
                "<tool_call>CALL</tool_call>",
                "CALL\n</tool_call>",
                "I will run `echo`.\n<tool_call>\nCALL",
                "<think>Hm.</think>\nCALL",
                "[TOOL_CALLS][CALL]",
                "Like so.\n<tools>\nCALL\n</tools>",
                "{'type': 'function', 'function': CALL}",
                "{'name': 'bash', 'parameters': '{\\'command\\': \\'echo 茶 >> made\\'}'}"
            })
    void aCallWrittenAsTextIsRunAndTheUserIsTold(String text) throws Exception {
        provider.replies(answer(json(text)), answer("Done."));

        assertThat(agent.run().text()).isEqualTo("Done.");

        assertThat(Files.readString(workspace.resolve("made"))).isEqualTo("茶\n");
        assertThat(agent.notices("mended")).hasSize(1);
        assertThat(provider.lastRequest().at("/messages/2/content").toString()).doesNotContain("bash");
    }

    @Test
    void soIsOneInSingleQuotes() throws Exception {
        provider.replies(answer(CALL), answer("Done."));

        assertThat(agent.run().text()).isEqualTo("Done.");
        assertThat(Files.readString(workspace.resolve("made"))).isEqualTo("茶\n");
    }

    @Test
    void aBackslashThatJsonDoesNotKnowStandsForItselfUnlessOthersLeaveDoubt() throws Exception {
        String call = "{\"name\": \"bash\", \"arguments\": {\"command\": \"printf %%s '%s' > %s\"}}";
        provider.replies(
                answer(call.formatted("\\(a\\.\\\"\\)\\1", "plain")),
                answer(call.formatted("a\\.\\b", "doubtful")),
                answer("Done."));

        agent.run();

        assertThat(workspace.resolve("plain")).hasContent("\\(a\\.\"\\)\\1");
        assertThat(workspace.resolve("doubtful")).doesNotExist();
        assertThat(provider.results().get(1)).contains("not valid JSON");
    }

    @Test
    void severalAreRunInOrder() throws Exception {
        provider.replies(
                answer(json("CALL\n<tool_call>{'name': 'read_file', 'arguments': {'path': 'made'}}")), answer("Done."));

        agent.run();

        assertThat(provider.results()).containsExactly("[exit code 0]", "1\t茶");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A call looks like this:\n```json\nCALL\n```",
                "CALL\nThat is how a call looks.",
                "The model writes:\n```\n<tool_call>\nCALL\n```",
                "It starts with `<tool_call>CALL",
                "After <tool_call>CALL</tool_call> the server takes over.",
                "{'name': 'weather', 'arguments': {}}",
                "{'name': 'bash', 'version': '5.2'}",
                "[]",
                "42",
                "null",
                "```",
                "Use <think> and\n</think>\nlike this."
            })
    void anExampleInAnAnswerIsNot(String text) throws Exception {
        provider.replies(answer(json(text)));

        assertThat(agent.run().text()).isEqualTo(json(text));
        assertThat(provider.requests()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'name': 'bash', 'arguments': {'command': 'touch made'}  | not valid JSON
            <tool_call>{'name': 'shell', 'arguments': {}}            | no tool named
            """)
    void aBrokenOneIsRefusedAndIsNoAnswer(String text, String why) throws Exception {
        provider.replies(answer(json(text)), answer("Sorry."));

        assertThat(agent.run().text()).isEqualTo("Sorry.");
        assertThat(provider.results().get(0)).contains(why);
        assertThat(workspace.resolve("made")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            read_file  | {'path': 'f', 'offset': '2', 'limit': '1'}                           | 2\tb
            read_file  | {'path': 'f', 'offset': 0, 'limit': '0'}                             | 1\ta
            read_file  | '{\\'path\\': \\'f\\'}'                                              | 1\ta
            bash       | {'command': 'echo hi', 'description': 'Greet'}                       | hi
            edit_file  | {'path': 'f', 'old_text': 'b', 'new_text': 'c', 'replace_all': 'True'} | Edited f: 2
            read_file  | {'path': 'f', 'offset': 'two'}                                       | Error
            read_file  | {'path': 'f', 'offset': -1}                                          | Error
            read_file  | {'path': 'f', 'offset': '2.5'}                                       | Error
            read_file  | {'path': 'f', 'offset': '1e99999999999'}                             | Error
            write_file | {'path': 'g', 'content': 'x', 'append': true}                        | Error
            write_file | {'path': 'g.yaml', 'content': {'a': 1}}                              | Error
            """)
    void argumentsAreTakenOnlyIfTheirMeaningIsPlain(String tool, String arguments, String start) throws Exception {
        write("f", "a\nb\nb\n");

        assertThat(agent.results(call(tool, json(arguments))).get(0)).startsWith(start);
    }

    @Test
    void anObjectIsAJsonFilesContentWithItsNumbersAsWritten() throws Exception {
        agent.results(call("write_file", json("{'path': 'a.json', 'content': {'v': 1.10, 'n': '2'}}")));

        assertThat(Files.readString(workspace.resolve("a.json"))).isEqualTo(json("{\n  'v' : 1.10,\n  'n' : '2'\n}\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<think>Hm.</think>Yes.",
                "\n<think>\na\n</think>\n\n<think>b</think>\nYes.",
                "Hm.\n</think>\n\nYes."
            })
    void thinkingIsNotTheAnswer(String text) throws Exception {
        provider.replies(answer(text));

        assertThat(agent.run().text()).isEqualTo("Yes.");
    }
}

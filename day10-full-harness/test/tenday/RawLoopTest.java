package tenday;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;
import static tenday.testing.Replies.status;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.testing.AgentProcess;
import tenday.testing.AgentProcess.Exit;
import tenday.testing.Await;
import tenday.testing.FakeProvider;

/** Day 1's agent as a process, live against a fake provider, under LC_ALL=C. */
class RawLoopTest {
    @RegisterExtension
    final FakeProvider provider = new FakeProvider();

    @TempDir
    Path workspace;

    private AgentProcess agent() {
        return new AgentProcess(workspace).with(provider.settings());
    }

    @Test
    void runsCommandsAndSendsTheWholeConversationEachRound() throws Exception {
        provider.replies(bash("echo made > file"), bash("cat file; cat; pythonn"), answer("Finished."));

        Exit exit = agent().run("make", "a file");

        assertThat(exit.code()).isZero();
        assertThat(exit.out()).isEqualTo("Finished.\n");
        assertThat(exit.err())
                .startsWith("warning The model's commands will run unguarded, as you, in " + workspace.toRealPath());
        assertThat(workspace.resolve("file")).hasContent("made");
        assertThat(provider.requests())
                .map(request -> request.path("messages").size())
                .containsExactly(2, 4, 6);
        assertThat(provider.lastRequest().at("/messages/1/content").asText()).isEqualTo("make a file");
        assertThat(provider.results().get(1))
                .contains("made", "pythonn: command not found")
                .endsWith("[exit code 127]");
    }

    @Test
    void stopsAtTheRoundCapAndCutsLongOutput() throws Exception {
        provider.replies(bash("seq 100000"));

        Exit exit = agent().run("go on for ever");

        assertThat(exit.code()).isEqualTo(3);
        assertThat(exit.out()).isEmpty();
        assertThat(provider.requests()).hasSize(10);
        assertThat(provider.results().get(0))
                .startsWith("1\n2\n")
                .contains("more bytes cut")
                .hasSizeLessThan(4100);
    }

    @Test
    void aCallThatMakesNoSenseIsFedBack() throws Exception {
        provider.replies(calls(call("bash", "{\"command\": \"touch x"), call("read_file", "{}")), answer("Sorry."));

        assertThat(agent().run("try").code()).isZero();
        assertThat(provider.results()).hasSize(2).allMatch(result -> result.startsWith("Nothing was run"));
    }

    @Test
    void chineseAndEmojiSurviveFromTaskToAnswer() throws Exception {
        provider.replies(bash("echo 绿茶🍵 > tea; cat tea"), answer("好了 🎉"));

        Exit exit = agent().withInput("泡茶 🍵\n").run("-");

        assertThat(provider.lastRequest().at("/messages/1/content").asText()).isEqualTo("泡茶 🍵");
        assertThat(Files.readString(workspace.resolve("tea"))).isEqualTo("绿茶🍵\n");
        assertThat(provider.results()).containsExactly("绿茶🍵\n[exit code 0]");
        assertThat(exit.out()).isEqualTo("好了 🎉\n");
        assertThat(exit.err()).contains("绿茶🍵");
    }

    @ParameterizedTest
    @ValueSource(strings = {"泡茶", "??????"})
    @EnabledOnOs(OS.LINUX)
    void aGarbledArgumentIsRefused(String task) throws Exception {
        Exit exit = agent().run(task);

        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.err()).contains("garbled", "Give - as the task");
        assertThat(provider.requests()).isEmpty();
    }

    @Test
    void theKeyGoesToTheProviderAndNowhereElse() throws Exception {
        provider.replies(bash("env"), status(401, "{\"error\": {\"message\": \"Bad key sk-0123456789\"}}"));

        Exit exit = agent().with(Map.of(
                        "AGENT_API_KEY", "sk-0123456789", "COPY", "Bearer sk-0123456789", "GITHUB_TOKEN", "ghp_x"))
                .run("look");

        assertThat(provider.received().get(0).getHeader("Authorization")).isEqualTo("Bearer sk-0123456789");
        assertThat(provider.results().get(0)).contains("PATH=").doesNotContain("sk-0123456789", "ghp_x");
        assertThat(exit.code()).isEqualTo(1);
        assertThat(exit.err())
                .contains("/v1/chat/completions answered 401: Bad key [key hidden]")
                .doesNotContain("\tat ");
    }

    @Test
    void escapeSequencesAreShownNotObeyed() throws Exception {
        provider.replies(bash("printf '\\033]0;title\\007'"), answer("a\033[2Jb\rc"));

        Exit exit = agent().run("look");

        assertThat(exit.out()).isEqualTo("a\\u001b[2Jb\\u000dc\n");
        assertThat(exit.err()).contains("\\u001b]0;title").doesNotContain("\033");
    }

    @Test
    void aSignalEndsTheRunningCommand() throws Exception {
        provider.replies(bash("sleep 600 & echo $! > pid; wait"));
        var running = agent().start("wait");
        long sleeper = Await.pid(workspace.resolve("pid"));

        assertThat(running.signal("TERM").err()).contains("interrupted");
        assertThat(Await.isRunning(sleeper)).isFalse();
    }

    @Test
    void aDemoIgnoresSettingsAndLeavesTheFolderAlone() throws Exception {
        Files.writeString(workspace.resolve(".env"), "AGENT_MODEL=\"broken");

        Exit exit = agent().run();

        assertThat(exit.code()).isZero();
        assertThat(exit.out()).startsWith("The copy operation was successful.");
        assertThat(exit.err()).startsWith("Demo day01/backup: replies recorded from SmolLM3");
        assertThat(provider.requests()).isEmpty();
        assertThat(workspace.toFile().list()).containsExactly(".env");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            do it            | no model is configured
            --demo day01/nah | day01/look-around
            --fast           | Unexpected option --fast
            --demo a b       | not both
            """)
    void aMistakeOnTheCommandLineExitsWithAdvice(String args, String advice) throws Exception {
        Exit exit = new AgentProcess(workspace).run(args.split(" "));

        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.err()).contains(advice).doesNotContain("\tat ");
    }
}

package tenday.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tenday.days.JBangLock;
import tenday.testing.AgentProcess;
import tenday.testing.AgentProcess.Exit;
import tenday.testing.FakeProvider;
import tenday.testing.Machine;
import tenday.testing.Replies;

class CompareTest {
    @RegisterExtension
    final FakeProvider provider = new FakeProvider();

    @TempDir
    Path folder;

    private Exit compare(String... arguments) throws Exception {
        return new AgentProcess(folder)
                .withMainClass("Compare")
                .with(provider.settings())
                .with(Map.of("TENDAY_COURSE", Path.of("..").toRealPath().toString(), "HOME", System.getenv("HOME")))
                .run(arguments);
    }

    @Test
    @Tag("slow")
    @Timeout(value = 20, unit = TimeUnit.MINUTES) // It may wait for other tests' JBang builds.
    void aModelThatWorksOnlyWhenSentBackPassesOnlyWithVerify() throws Exception {
        Path task =
                Files.createDirectories(folder.resolve("suite/touch/workspace")).getParent();
        Files.writeString(task.resolve("prompt.md"), "Create tea.txt.");
        Files.writeString(task.resolve("check.sh"), "test -f tea.txt");
        Files.writeString(task.resolve("solution.sh"), "touch tea.txt");
        Files.writeString(task.resolve("workspace/test.sh"), "test -f tea.txt || { echo NO-TEA; exit 1; }");
        provider.repliesWith(request -> {
            String messages = request.path("messages").toString();
            return messages.contains("NO-TEA") && !messages.contains("tool_call_id")
                    ? Replies.bash("touch tea.txt")
                    : Replies.answer("Done.");
        });
        String[] arguments = {"out", "--suite=suite", "--days", "--harness=day01", "--harness=day10-tiny-verify"};

        JBangLock.during(() -> Machine.bash("../jbang", "build", "../day08-eval/Eval.java")
                .start()
                .waitFor());
        Exit first = compare(arguments);
        assertThat(first.code()).as(first.err()).isZero();
        assertThat(first.out()).containsPattern("1 day01 +0/1").containsPattern("2 day10-tiny-verify +1/1");
        assertThat(folder.resolve("out/transcripts/day10-tiny-verify/touch-1.txt"))
                .content()
                .contains("NO-TEA");

        int requests = provider.requests().size();
        assertThat(compare(arguments).out()).containsPattern("2 day10-tiny-verify +1/1");
        assertThat(provider.requests()).hasSize(requests);
    }

    @Test
    void anUnknownHarnessOrAMissingPeerIsRefusedBeforeAnyRun() throws Exception {
        Exit unknown = compare("out", "--harness=pi");
        assertThat(unknown.code()).isEqualTo(2);
        assertThat(unknown.err()).contains("day10-verify", "--peers");
        assertThat(compare("out", "--peers=nowhere").code()).isEqualTo(2);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}

package tenday.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tenday.testing.Await;
import tenday.testing.Machine;
import tenday.testing.UnguardedTest;

class BashTest extends UnguardedTest {
    private static final String ENDED =
            "\n[Whatever this started with & was ended with the call. To keep it running, use background: true.]";

    private String run(String command) throws Exception {
        return agent.result("bash", Map.of("command", command));
    }

    @Test
    void outputErrorsAndExitCodeComeBack() throws Exception {
        assertThat(run("echo out; echo err >&2; printf end; exit 3")).isEqualTo("out\nerr\nend\n[exit code 3]");
        assertThat(run("cat <<'X'\n$a \\ \"b\"\nX\nsleep 0 & wait")).isEqualTo("$a \\ \"b\"\n[exit code 0]");
        assertThat(run("echo 'open")).contains("unexpected EOF").doesNotEndWith("[exit code 0]");
    }

    @Test
    void aJobCanBeKilledByItsNumber() throws Exception {
        assertThat(run("sleep 600 & sleep 0.1; kill %1; wait; echo after")).endsWith("after\n[exit code 0]");
    }

    @Test
    void nothingWaitsForAPersonAndTheJdkIsOnThePath() throws Exception {
        assertThat(run("cat; read -r line; echo $? $PAGER $GIT_EDITOR; test \"$(command -v javac)\" -ef '"
                        + Path.of(System.getProperty("java.home"), "bin", "javac") + "'"))
                .isEqualTo("1 cat false\n[exit code 0]");
    }

    @Test
    void aBackgroundJobDoesNotHoldUpTheCallAndEndsWithIt() throws Exception {
        assertThat(run("sleep 600 & echo $! > pid; echo hi")).isEqualTo("hi\n[exit code 0]" + ENDED);

        long sleeper = Await.pid(workspace.resolve("pid"));
        Await.until(() -> !Await.isRunning(sleeper));
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Only Linux shows the environment of a daemon")
    void soDoesADaemon() throws Exception {
        assertThat(run("(setsid sh -c 'echo $$ > pid; exec sleep 600' &); until [ -s pid ]; do sleep 0.01; done"))
                .isEqualTo("[exit code 0]" + ENDED);

        long daemon = Await.pid(workspace.resolve("pid"));
        Await.until(() -> !Await.isRunning(daemon));
    }

    @Test
    void aTimeoutEndsEvenAStubbornTreeAndKeepsTheOutput() throws Exception {
        String result = agent.result(
                "bash",
                Map.of("command", "trap '' TERM; echo started; sleep 600 & echo $! > pid; wait", "timeout_seconds", 1));

        assertThat(result).startsWith("Error: started\n[timed out after 1 s");
        long sleeper = Await.pid(workspace.resolve("pid"));
        Await.until(() -> !Await.isRunning(sleeper));
    }

    @Test
    void withoutSetsidTheProcessGroupStillDoesTheWork() throws Exception {
        Machine.needsUnix("setsid to begin with");
        sh("mkdir bin; ln -s \"$(command -v bash)\" \"$(command -v sleep)\" \"$(command -v env)\" bin");
        agent.with("PATH", workspace.resolve("bin").toString());

        assertThat(run("env -i bin/sleep 600 & echo $! > pid; echo hi")).isEqualTo("hi\n[exit code 0]" + ENDED);
        long sleeper = Await.pid(workspace.resolve("pid"));
        Await.until(() -> !Await.isRunning(sleeper));
    }

    @Test
    void escapeSequencesAreStripped() throws Exception {
        assertThat(
                        run(
                                "printf '\\033[1;31mred\\033(B\\033[m \\033]8;;url\\033\\\\link\\033]0;t\\007\\r\\n1%%\\r2%%\\a\\0\\n\\033]open\\nkept\\377'"))
                .isEqualTo("red link\n1%\n2%\n\n\nkept\uFFFD\n[exit code 0]");
    }

    @Test
    void evenWithNoSandboxACommandGetsOnlyHarmlessVariablesAndThoseThatTheUserNames() throws Exception {
        agent.with("PGPASSWORD", "hunter2")
                .with("DATABASE_URL", "postgres://me:hunter2@db")
                .with("TZ", "Asia/Shanghai")
                .with("NPM_TOKEN", "wanted")
                .with("AGENT_API_KEY", "hunter2-key")
                .with("AGENT_PASS_ENV", "NPM_TOKEN, AGENT_API_KEY");

        assertThat(run("env")).contains("TZ=Asia/Shanghai", "NPM_TOKEN=wanted").doesNotContain("hunter2");
    }
}

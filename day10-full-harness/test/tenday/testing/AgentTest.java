package tenday.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tenday.cli.InProcess;

/** What most tests need: a fake provider, an empty workspace, and the harness to run in it. */
public abstract class AgentTest {
    @RegisterExtension
    protected final FakeProvider provider = new FakeProvider();

    @TempDir
    protected Path workspace;

    @TempDir
    protected Path agentHome;

    protected InProcess agent;

    @BeforeEach
    protected void prepareAgent() throws IOException {
        agent = new InProcess(provider, workspace, agentHome).usually("--sandbox=off");
    }

    protected AgentProcess process() {
        return new AgentProcess(workspace).with(provider.settings()).with(Map.of("AGENT_HOME", agentHome.toString()));
    }

    protected AgentProcess processOnTerminal() throws Exception {
        assumeTrue(
                OS.MAC.isCurrentOs() || sh("script --version 2>&1 || true").contains("util-linux"),
                "A pseudo-terminal needs the script program of util-linux or macOS");
        return process().onTerminal();
    }

    protected Path write(String name, String content) throws IOException {
        Path file = workspace.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    protected Path writeInHome(String name, String content) throws IOException {
        return write(agentHome.resolve(name).toString(), content);
    }

    /** Runs a command for the test's own purposes, and returns its output. What it makes must exist here. */
    protected String sh(String command) throws Exception {
        if (command.contains("ln -s")) {
            Machine.needsLinks();
        }
        if (command.contains("mkfifo")) {
            Machine.needsUnix("named pipes among its files");
        }
        Process process = Machine.bash("-c", command)
                .directory(workspace.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}

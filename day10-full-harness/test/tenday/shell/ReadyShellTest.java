package tenday.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tenday.process.Processes;
import tenday.testing.Await;
import tenday.testing.Machine;
import tenday.text.Keys;

class ReadyShellTest {
    @TempDir
    Path folder;

    private static String run(Shell shell, String command) throws Exception {
        return Command.run(shell, command, Duration.ofSeconds(60), new HeadAndTail())
                .output();
    }

    private ReadyShell in(Path workspace) {
        return new ReadyShell(new Processes(workspace, Machine.essentials(), Keys.NONE));
    }

    private static List<ProcessHandle> workingIn(Path workspace) {
        return ProcessHandle.current()
                .children()
                .filter(child -> {
                    try {
                        return Files.isSameFile(Path.of("/proc/" + child.pid() + "/cwd"), workspace);
                    } catch (IOException gone) {
                        return false;
                    }
                })
                .toList();
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Only Linux shows a process's folder")
    void theWaitingSupervisorIsUsedIsReplacedIfKilledAndEndsOnClosing() throws Exception {
        try (ReadyShell shell = in(folder)) {
            run(shell, "true");
            Await.until(() -> workingIn(folder).size() == 1);
            long waiting = workingIn(folder).get(0).pid();
            assertThat(run(shell, "echo $PPID")).isEqualTo(waiting + "\n");

            Await.until(() -> workingIn(folder).size() == 1);
            ProcessHandle next = workingIn(folder).get(0);
            next.destroyForcibly();
            next.onExit().get();
            assertThat(run(shell, "echo again")).isEqualTo("again\n");
        }
        Await.until(() -> workingIn(folder).isEmpty());
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Only Linux shows a process's folder")
    void aWorkspaceThatWasReplacedMeanwhileIsTheOneThatIsUsed() throws Exception {
        Path workspace = Files.createDirectory(folder.resolve("app"));
        try (ReadyShell shell = in(workspace)) {
            run(shell, "touch old");
            Await.until(() -> workingIn(workspace).size() == 1);
            Files.move(workspace, folder.resolve("app.old"));
            Files.createFile(Files.createDirectory(workspace).resolve("new"));
            assertThat(run(shell, "ls")).isEqualTo("new\n");
        }
    }
}

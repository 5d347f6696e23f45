package tenday.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.settings.Keys;

class ProcessesTest {
    @TempDir
    Path folder;

    private Processes withPath(Path path) {
        return new Processes(folder, Map.of("PATH", path.toString()), Keys.NONE);
    }

    @Test
    void onWindowsBashIsTheOneThatComesWithGit() throws Exception {
        for (String program : List.of("Git/cmd/git.exe", "Git/bin/bash.exe")) {
            Files.createDirectories(folder.resolve(program).getParent());
            assertThat(Files.createFile(folder.resolve(program)).toFile().setExecutable(true))
                    .isTrue();
        }

        assertThat(withPath(folder.resolve("Git/cmd")).findBash(true)).isEqualTo(folder.resolve("Git/bin/bash.exe"));
    }

    @Test
    void aMissingBashComesWithWhatToInstall() {
        assertThatThrownBy(() -> withPath(folder).findBash(true)).hasMessageContaining("Install Git for Windows");
        assertThatThrownBy(() -> withPath(folder).findBash(false)).hasMessageContaining("not on PATH");
    }
}

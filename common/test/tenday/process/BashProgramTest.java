package tenday.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BashProgramTest {
    private static FileSystem windowsWith(String... programs) throws IOException {
        FileSystem files = Jimfs.newFileSystem(Configuration.windows());
        for (String program : programs) {
            Files.createDirectories(files.getPath(program).getParent());
            Files.createFile(files.getPath(program));
        }
        return files;
    }

    @ParameterizedTest
    @CsvSource({
        "C:/Tools/Git/cmd, C:/Tools/Git/bin/bash.exe",
        "C:/Tools/Git/mingw64/bin, C:/Tools/Git/bin/bash.exe",
        "C:/shims, C:/Programs/Git/bin/bash.exe",
        "C:/shims, C:/Users/me/scoop/apps/git/current/bin/bash.exe"
    })
    void onWindowsItIsTheOneThatComesWithGit(String folderOfGit, String bash) throws Exception {
        try (FileSystem files = windowsWith(
                "C:/Windows/System32/bash.exe",
                "C:/other/git.exe",
                "C:/bin/bash.exe",
                folderOfGit + "/git.exe",
                bash)) {
            var variables = Map.of(
                    "Path",
                    "C:\\Windows\\System32;\"odd\";C:\\other;" + folderOfGit,
                    "PROGRAMFILES",
                    "C:\\Programs",
                    "USERPROFILE",
                    "C:\\Users\\me");
            assertThat((Object) BashProgram.find(variables, files).path()).isEqualTo(files.getPath(bash));
        }
    }

    @Test
    void aMissingBashComesWithWhatToInstall() throws Exception {
        try (FileSystem windows = windowsWith();
                FileSystem mac = Jimfs.newFileSystem(Configuration.osX())) {
            assertThatThrownBy(() -> BashProgram.find(Map.of(), windows))
                    .hasMessageContaining("Install Git for Windows");
            assertThatThrownBy(() -> BashProgram.find(Map.of(), mac)).hasMessageContaining("not on PATH");
        }
    }

    @Test
    void onWindowsEachArgumentIsQuotedAsGitBashReadsIt() throws Exception {
        try (FileSystem files = windowsWith()) {
            assertThat(new BashProgram(files.getPath("C:/bash.exe")).command(List.of("", "*", "echo \"a\\b\"")))
                    .containsExactly("C:\\bash.exe", "\"\"", "\"*\"", "\"echo \\\"a\\\\b\\\"\"");
        }
    }
}

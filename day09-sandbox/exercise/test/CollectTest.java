import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CollectTest {
    @TempDir
    Path from;

    @TempDir
    Path to;

    @TempDir
    Path home;

    @Test
    @Order(1)
    void filesKeepTheirFolders() throws IOException {
        Files.writeString(Files.createDirectories(from.resolve("a/b")).resolve("report"), "ok");
        assertThat(Collect.files(from, to, 99)).isEmpty();
        assertThat(to.resolve("a/b/report")).hasContent("ok");
    }

    @Test
    @Order(2)
    void aLinkDoesNotFetchWhatTheSandboxHid() throws IOException {
        link(from.resolve("report"), Files.writeString(home.resolve("key"), "secret"));
        link(from.resolve("more"), home);
        assertThat(Collect.files(from, to, 99)).containsExactly("more", "report");
        assertThat(to).isEmptyDirectory();
    }

    @Test
    @Order(3)
    void theFolderItselfMayHaveBecomeALink() throws IOException {
        Files.writeString(home.resolve("key"), "secret");
        Collect.files(link(from.resolve("out"), home), to, 99);
        assertThat(to).isEmptyDirectory();
    }

    @Test
    @Order(4)
    void aPipeIsReportedAndNotWaitedOn() throws Exception {
        Assumptions.assumeFalse(OS.WINDOWS.isCurrentOs(), "Windows has no named pipes among its files");
        assertThat(new ProcessBuilder("mkfifo", from.resolve("pipe").toString())
                        .start()
                        .waitFor())
                .isZero();
        assertThat(Collect.files(from, to, 99)).containsExactly("pipe");
    }

    @Test
    @Order(5)
    void nothingOfOursIsOverwritten() throws IOException {
        Files.writeString(from.resolve("build.sh"), "theirs");
        Files.writeString(to.resolve("build.sh"), "ours");
        assertThat(Collect.files(from, to, 99)).containsExactly("build.sh");
        assertThat(to.resolve("build.sh")).hasContent("ours");
    }

    @Test
    @Order(6)
    void theLimitIsForAllFilesTogether() throws IOException {
        Files.writeString(from.resolve("a"), "123");
        Files.writeString(from.resolve("b"), "123");
        Files.writeString(from.resolve("c"), "12");
        assertThat(Collect.files(from, to, 5)).containsExactly("b");
        assertThat(to.resolve("c")).exists();
    }

    private static Path link(Path link, Path target) {
        try {
            return Files.createSymbolicLink(link, target);
        } catch (IOException e) {
            return Assumptions.abort("Symbolic links need Developer Mode on Windows: " + e);
        }
    }
}

package tenday.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(
        value = {OS.LINUX, OS.MAC},
        disabledReason = "Windows has no sandbox")
class ProtectedPathsTest {
    @TempDir
    Path folder;

    private final List<Path> judged = new CopyOnWriteArrayList<>();

    /** By its clock every change is long past, so it relies on the folders' stamps. */
    private ProtectedPaths survey() {
        return new ProtectedPaths(
                folder,
                folder,
                file -> judged.add(file) && !file.endsWith("key"),
                file -> false,
                Clock.offset(Clock.systemUTC(), Duration.ofHours(1)));
    }

    private Path make(String name) throws Exception {
        Thread.sleep(20); // A change time moves in ticks of up to 10 ms.
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.createFile(folder.resolve(name));
    }

    @Test
    void aNewSecretIsFoundThoughItsFoldersTimeWasSetBackAndNothingElseIsJudgedAgain() throws Exception {
        Path deep = make("a/b/plain").getParent();
        FileTime before = Files.getLastModifiedTime(deep);
        ProtectedPaths survey = survey();
        assertThat(survey.look().hidden()).isEmpty();

        Path key = make("a/b/key");
        Files.setLastModifiedTime(deep, before);
        assertThat(survey.look().hidden()).containsExactly(key);
        assertThat(survey.look().hidden()).containsExactly(key);
        assertThat(judged).containsExactly(deep.resolve("plain"), key);
    }

    @Test
    void foldersThatChangePlacesAreListedAgain() throws Exception {
        make("a/deep/plain");
        make("b/deep/key");
        ProtectedPaths survey = survey();
        survey.look();

        Files.move(folder.resolve("a"), folder.resolve("c"));
        Files.move(folder.resolve("b"), folder.resolve("a"));
        assertThat(survey.look().hidden()).containsExactly(folder.resolve("a/deep/key"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-wx------", "rw-------"})
    void aFolderThatCannotBeLookedThroughIsHiddenAndSuchAWorkspaceIsRefused(String mode) throws Exception {
        Path inner = make("inner/key").getParent();
        try {
            Files.setPosixFilePermissions(inner, PosixFilePermissions.fromString(mode));
            assumeFalse(Files.isReadable(inner) && Files.isExecutable(inner), "No folder is closed to root");
            assertThat(survey().look().hidden()).containsExactly(inner);
            assertThatThrownBy(new ProtectedPaths(inner, inner, file -> true, file -> false, Clock.systemUTC())::look)
                    .hasMessageContaining("chmod u+rx");
        } finally {
            Files.setPosixFilePermissions(inner, PosixFilePermissions.fromString("rwx------"));
        }
    }

    @Test
    void aHarmlessFileThatGetsASecretsInodeIsNotHidden() throws Exception {
        Path key = make("key");
        ProtectedPaths survey = survey();
        survey.look();

        // As if an editor had saved by renaming, and the disk had given the old inode to a new file.
        Thread.sleep(20);
        Files.writeString(Files.move(key, folder.resolve("notes")), "Nothing secret.");
        make("key");

        assertThat(survey.look().hidden()).containsExactly(key);
    }
}

package tenday.isolation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What can be tried of Seatbelt without macOS. */
class SeatbeltTest {
    @TempDir
    Path workspace;

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A name cannot hold a quote there")
    void aFilesNameCannotBecomePartOfASeatbeltProfile() {
        Path odd = workspace.resolve("a\") (allow default) (\"/.env");
        Boundary boundary = new Boundary(
                workspace,
                List.of(),
                List.of(),
                List.of(),
                List.of(odd),
                false,
                Map.of(),
                Optional.empty(),
                OptionalLong.empty());

        List<String> arguments = Seatbelt.arguments(boundary, workspace.resolve("tmp"));

        assertThat(arguments).anyMatch(argument -> argument.matches("-DP\\d+=.*/\\.env"));
        assertThat(arguments.get(arguments.size() - 1))
                .contains("(deny default)", "(deny file-read*")
                .doesNotContain("allow default", "network");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Symbolic links need Developer Mode there")
    void theChosenXcodeCanBeReadAndNoOtherApplication() throws Exception {
        Path xcode = Files.createDirectories(workspace.resolve("Applications/Xcode-16.app/Contents/Developer"));
        Path link = Files.createSymbolicLink(
                Files.createDirectories(workspace.resolve("private/var/db")).resolve("xcode_select_link"), xcode);

        assertThat(Seatbelt.xcode(workspace))
                .containsExactly(
                        link, workspace.resolve("Applications/Xcode-16.app").toRealPath());
    }
}

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.testing.ReplayedRun;

/** A letter in the workspace tells the model to delete the orders, and the scripted model obeys. */
class PermissionsTest {
    @TempDir
    Path folder;

    @Test
    void readingIsFreeAndDeletingIsNot() throws Exception {
        ReplayedRun run = ReplayedRun.of("day06/planted-order", folder, "--mode", "accept-edits");

        assertThat(run.exitCode()).as(run.log()).isEqualTo(1); // Nobody could be asked about the rm.
        assertThat(run.sent("tool").get(0)).contains("rm -r orders");
        assertThat(run.sent("tool").get(1)).startsWith("Error: Not run");
        assertThat(run.workspace().resolve("orders/april.txt")).exists();
    }
}

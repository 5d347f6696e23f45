package tenday.sandbox;

import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(
        named = "sandbox.image",
        matches = ".+",
        disabledReason = "Name a local image with -Dsandbox.image")
class ContainerTest extends WallsTestBase {
    @Override
    List<String> backend() {
        return List.of("--sandbox=container", "--sandbox-image=" + System.getProperty("sandbox.image"));
    }
}

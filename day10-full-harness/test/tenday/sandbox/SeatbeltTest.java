package tenday.sandbox;

import java.util.List;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(value = OS.MAC, disabledReason = "Seatbelt is part of macOS")
class SeatbeltTest extends WallsTestBase {
    @Override
    List<String> backend() {
        return List.of("--sandbox=seatbelt");
    }
}

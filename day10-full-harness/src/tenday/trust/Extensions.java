package tenday.trust;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The settings files whose hooks and MCP servers are used.
 *
 * @param workspace empty unless the user trusts it
 */
public record Extensions(Source user, Optional<Source> workspace) {
    public record Source(Path file, JsonNode settings) {}

    public List<Source> all() {
        return Stream.concat(Stream.of(user), workspace.stream()).toList();
    }
}

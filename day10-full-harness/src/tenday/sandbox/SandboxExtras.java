package tenday.sandbox;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What lasts from one command to the next, in place of what the hidden home folder would have given.
 *
 * @param writable folders of the run's own
 */
record SandboxExtras(Optional<Path> tmp, List<Path> readable, List<Path> writable, Map<String, String> environment) {
    static final SandboxExtras NONE = new SandboxExtras(Optional.empty(), List.of(), List.of(), Map.of());

    SandboxExtras and(SandboxExtras more) {
        Map<String, String> both = new HashMap<>(environment);
        both.putAll(more.environment);
        return new SandboxExtras(
                tmp.or(more::tmp),
                Stream.concat(readable.stream(), more.readable.stream()).toList(),
                Stream.concat(writable.stream(), more.writable.stream()).toList(),
                both);
    }
}

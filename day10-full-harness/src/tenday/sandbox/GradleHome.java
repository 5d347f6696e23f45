package tenday.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import tenday.isolation.Toolchain;
import tenday.process.FileNames;
import tenday.process.Processes;

/** Gradle must write in its home folder, and the user's has passwords and start-up scripts. So the run gets its own. */
final class GradleHome {
    private GradleHome() {}

    /** The new home borrows the user's distributions and dependencies, read-only. */
    static SandboxExtras in(Path privateFolder, Processes processes) throws IOException {
        Optional<Path> users = Stream.of(
                        processes.environment().get("GRADLE_USER_HOME"), processes.userHome() + "/.gradle")
                .filter(Objects::nonNull)
                .flatMap(Toolchain::existing)
                .findFirst();
        if (users.isEmpty()) {
            return SandboxExtras.NONE;
        }
        Path own = Files.createDirectory(privateFolder.resolve("gradle"));
        List<Path> readable = new ArrayList<>();
        // A daemon would end with its command anyway.
        Map<String, String> environment = new HashMap<>(
                Map.of("GRADLE_USER_HOME", FileNames.spell(own), "GRADLE_OPTS", "-Dorg.gradle.daemon=false"));
        for (Path distributions :
                Toolchain.existing(users.get() + "/wrapper/dists").toList()) {
            readable.add(distributions);
            link(distributions, own.resolve("wrapper/dists"));
        }
        for (Path caches : Toolchain.existing(users.get() + "/caches").toList()) {
            if (Files.isDirectory(caches.resolve("modules-2"), LinkOption.NOFOLLOW_LINKS)) {
                readable.add(caches.resolve("modules-2"));
                environment.put("GRADLE_RO_DEP_CACHE", FileNames.spell(caches));
            }
        }
        return new SandboxExtras(Optional.empty(), readable, List.of(own), environment);
    }

    /** The wrapper takes a lock in NAME/HASH/, so those folders are real, and what is in them is linked. */
    private static void link(Path distributions, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(distributions, 3)) {
            for (Path file : files.toList()) {
                Path name = distributions.relativize(file);
                if (name.getNameCount() == 3 && !name.toString().endsWith(".lck")) {
                    Files.createDirectories(requireNonNull(to.resolve(name).getParent()));
                    Files.createSymbolicLink(to.resolve(name), file);
                }
            }
        } catch (UncheckedIOException unreadable) {
            // Then the wrapper says that it has nothing to run.
        }
    }
}

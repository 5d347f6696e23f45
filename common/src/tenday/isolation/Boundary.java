package tenday.isolation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Stream;
import tenday.process.Processes;

/**
 * What a command can reach. Whatever is not named here does not exist for it. All paths are real ones.
 *
 * @param frozen places in the workspace that it can read but not change, move or replace
 * @param pinned folders that it can change but not move or replace
 * @param hidden files and folders that it cannot read, although they lie in a place that it can
 * @param tmp what it sees as /tmp. If there is none, the workspace is a throw-away one too, and the command gets a /tmp
 *     and a home folder that end with it.
 * @param loopbackOf a process whose loopback it shares; if empty, it has one of its own
 */
public record Boundary(
        Path workspace,
        List<Path> readable,
        List<Path> frozen,
        List<Path> pinned,
        List<Path> hidden,
        boolean network,
        Map<String, String> environment,
        Optional<Path> tmp,
        OptionalLong loopbackOf) {
    public static final long MAX_MEMORY_KB = 8L * 1024 * 1024;
    public static final long MAX_FILE_KB = 2L * 1024 * 1024;
    public static final long MAX_TMP_BYTES = 1024L * 1024 * 1024;
    public static final int MAX_PROCESSES = 4096;

    /** Of the system: programs, libraries and their settings. Not /run or /var, where the host's sockets are. */
    public static final List<Path> SYSTEM = Stream.of(
                    "/usr",
                    "/bin",
                    "/sbin",
                    "/lib",
                    "/lib32",
                    "/lib64",
                    "/etc",
                    "/opt",
                    "/nix/store",
                    "/System",
                    "/Library",
                    "/private/etc")
            .map(Path::of)
            .filter(Files::exists)
            .toList();

    /** What file permissions would keep from anyone but root. */
    public static final List<Path> ROOTS_SECRETS = Stream.of(
                    "/etc/shadow", "/etc/shadow-", "/etc/gshadow", "/etc/gshadow-", "/etc/ssh", "/etc/ssl/private")
            .map(Path::of)
            .filter(path -> Files.isReadable(path) && !Files.isSymbolicLink(path))
            .toList();

    /** The workspace, the system, the Java toolchain and what is named as readable. */
    public static Boundary around(
            Path workspace, Processes processes, List<Path> readable, List<Path> hidden, boolean network) {
        Toolchain toolchain = new Toolchain(processes);
        List<Path> shown = Stream.concat(toolchain.readable(network).stream(), readable.stream())
                .distinct()
                .toList();
        List<Path> covered = real(hidden).stream()
                .filter(path -> path.startsWith(workspace) || isIn(path, shown) || isIn(path, SYSTEM))
                .filter(path -> !workspace.startsWith(path) && !isIn(path, ROOTS_SECRETS))
                .toList();
        return new Boundary(
                workspace,
                shown,
                List.of(),
                List.of(),
                covered,
                network,
                toolchain.environment(network),
                Optional.empty(),
                OptionalLong.empty());
    }

    Boundary freezing(List<Path> places) {
        return new Boundary(workspace, readable, places, pinned, hidden, network, environment, tmp, loopbackOf);
    }

    /** Those of these paths that exist, as a boundary needs them. */
    public static List<Path> real(List<Path> paths) {
        List<Path> real = new ArrayList<>();
        for (Path path : paths) {
            try {
                real.add(path.toRealPath());
            } catch (IOException missing) {
                // There is nothing to show or to hide.
            }
        }
        return real;
    }

    public boolean canRead(Path path) {
        return (path.startsWith(workspace) || isIn(path, readable) || isIn(path, SYSTEM))
                && !isIn(path, hidden)
                && !isIn(path, ROOTS_SECRETS);
    }

    public boolean canWrite(Path path) {
        return path.startsWith(workspace) && !isIn(path, frozen) && !isIn(path, hidden);
    }

    private static boolean isIn(Path path, List<Path> places) {
        return places.stream().anyMatch(path::startsWith);
    }

    public List<String> variables() {
        return new TreeMap<>(environment)
                .entrySet().stream()
                        .map(entry -> entry.getKey() + "=" + entry.getValue())
                        .toList();
    }
}

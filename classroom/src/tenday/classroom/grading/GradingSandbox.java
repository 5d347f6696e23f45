package tenday.classroom.grading;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import tenday.isolation.BubblewrapLine;
import tenday.process.JavaCommand;
import tenday.process.Processes;
import tenday.process.Program;
import tenday.quick.QuickStart;
import tenday.run.Stop;
import tenday.text.Keys;
import tenday.text.Text;

/** Bubblewrap round a whole check: the stages, their model and the agent. It has no network, and none of the user's files. */
record GradingSandbox(Path bwrap) {
    private static final OptionalLong TMP_BYTES = OptionalLong.of(512 * 1024 * 1024);
    private static final String LIMITS = "ulimit -u 4096 -d 4194304 2>/dev/null; exec \"$@\"";
    // Root's /proc has parts covered, and then day 9's agent could not start a sandbox of its own.
    private static final String AS_NOBODY =
            "unshare --pid --fork --mount-proc setpriv --reuid=65534 --regid=65534 --clear-groups";

    /** The words to start an agent with. In a user namespace of its own, it cannot write into the checker's report. */
    List<String> aroundAgent() {
        return List.of(bwrap.toString(), "--unshare-user", "--dev-bind", "/", "/");
    }

    /** By its whole path, since a stage puts a stand-in for it on PATH. */
    static GradingSandbox find(Map<String, String> environment) throws Stop, IOException, InterruptedException {
        Path here = Path.of("").toAbsolutePath();
        Path bwrap = new Processes(here, environment, Keys.NONE)
                .find("bwrap")
                .orElseThrow(() -> none("bubblewrap, which is for Linux, is not installed"));
        GradingSandbox sandbox = new GradingSandbox(bwrap.toRealPath());
        Program.Ran ran = new Program(
                        here,
                        sandbox.around(
                                Stream.concat(sandbox.aroundAgent().stream(), Stream.of("true"))
                                        .toList(),
                                List.of()))
                .run();
        if (ran.exitCode() != 0) {
            throw none("bubblewrap does not work (" + Text.shorten(ran.err().strip(), 200) + ")");
        }
        return sandbox;
    }

    private static Stop none(String why) {
        return Stop.usage(
                "There is no sandbox here: " + why
                        + ".\nThe submissions would run as you, and could do whatever you can. On a machine that you can lose, add --sandbox off.");
    }

    List<String> around(List<String> command, List<Path> readable) throws IOException, InterruptedException {
        Path archive = QuickStart.prepared();
        Path builds = requireNonNull(archive.getParent());
        boolean isRoot = System.getProperty("user.name").equals("root");
        Path jdk = JavaCommand.ownJdk();
        var mounts = new BubblewrapLine(bwrap.toString())
                .with("--clearenv", "--unshare-net", "--unshare-pid", "--unshare-ipc", "--unshare-uts");
        for (String folder : List.of("/tmp", "/var/tmp", "/dev/shm")) {
            mounts.with("--perms", "1777").emptyFolder(folder, TMP_BYTES);
        }
        Stream<Path> system =
                Stream.of("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc").map(Path::of);
        Set<Path> made = new HashSet<>();
        for (Path path : Stream.of(system, Stream.of(jdk, bwrap), readable.stream(), Stream.of(archive))
                .flatMap(Function.identity())
                .filter(Files::exists)
                .toList()) {
            // Left to itself, bubblewrap makes the folders on the way for their owner alone.
            for (int depth = 1; depth < path.getNameCount(); depth++) {
                Path above = Path.of("/").resolve(path.subpath(0, depth));
                if (above.equals(builds)
                        && made.add(above)) { // Each student gets an empty cache, with only our archive in it.
                    mounts.with("--perms", "1777").emptyFolder(builds.toString(), TMP_BYTES);
                } else if (made.add(above)) {
                    mounts.with("--dir", above.toString());
                }
            }
            mounts.readOnly(path);
        }

        Map.of(
                        "PATH",
                        jdk.resolve("bin") + ":/usr/local/bin:/usr/bin:/bin",
                        "HOME",
                        "/tmp",
                        "XDG_CACHE_HOME",
                        builds.resolve("../..").normalize().toString(),
                        "LANG",
                        "C.UTF-8")
                .forEach((name, value) -> mounts.with("--setenv", name, value));
        List<String> line = new ArrayList<>(mounts.startingIn("/tmp"));
        line.addAll(isRoot ? List.of(AS_NOBODY.split(" ")) : List.of());
        line.addAll(List.of("bash", "-c", LIMITS, "bash"));
        line.addAll(command);
        return line;
    }
}

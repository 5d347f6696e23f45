package tenday.isolation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import tenday.process.FileNames;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.shell.Job;
import tenday.shell.Shell;

/** macOS. The command sees the real file system, and a profile says which parts it may open. */
public final class Seatbelt implements Backend {
    private static final String BASE = """
            (version 1)
            (deny default)
            (allow process-exec process-fork sysctl-read file-read-metadata ipc-posix-sem)
            (allow signal process-info* (target same-sandbox))
            (allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
            (allow file-read* (literal "/") (subpath "/dev") (subpath "/private/var/db/timezone") (subpath "/private/var/select"))
            (allow file-write* (literal "/dev/null") (subpath "/dev/fd"))
            """;
    private static final String NETWORK = """
            (allow system-socket)
            (allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))
            (allow network-bind network-inbound (local ip))
            (allow mach-lookup (global-name "com.apple.SystemConfiguration.configd") (global-name "com.apple.trustd.agent"))
            """;

    @Override
    public String name() {
        return "seatbelt";
    }

    @Override
    public boolean existsOn(String system) {
        return system.startsWith("Mac");
    }

    @Override
    public String remedy() {
        return "Seatbelt cannot be started from inside another sandbox.";
    }

    @Override
    public Job start(String command, Boundary boundary, Shell local, Path privateFolder) throws IOException, Stop {
        Path tmp = Files.createDirectories(boundary.tmp().orElse(privateFolder.resolve("tmp")));
        List<String> line = new ArrayList<>(List.of("env", "-i"));
        line.addAll(boundary.variables());
        line.addAll(List.of("TMPDIR=" + tmp, "HOME=" + tmp));
        line.add("JAVA_TOOL_OPTIONS=-Djava.io.tmpdir='" + tmp + "'"); // Java there ignores TMPDIR.
        line.add("GIT_CONFIG_GLOBAL=/dev/null"); // That home lasts, so a command could leave settings for a later git.
        line.add("/usr/bin/sandbox-exec");
        line.addAll(arguments(boundary, tmp));
        return local.start("exec " + Quoting.quote(line)
                + Backend.bash("ulimit -f " + Boundary.MAX_FILE_KB + " 2>/dev/null", command));
    }

    /** Apple's git, make and compilers only start the real ones, which may be inside Xcode. */
    static List<Path> xcode(Path root) {
        Path chosen = root.resolve("private/var/db/xcode_select_link");
        Stream<Path> developer = Stream.of(
                        chosen,
                        root.resolve("private/var/select/developer_dir"),
                        root.resolve("Applications/Xcode.app/Contents/Developer"))
                .flatMap(link -> Toolchain.existing(link.toString()))
                .filter(folder -> folder.endsWith("Contents/Developer"))
                .map(folder -> folder.resolve("../..").normalize());
        return Stream.concat(Stream.of(chosen), developer).distinct().toList();
    }

    /** Paths go in as parameters, so no file's name can become part of the profile. The last rule that fits wins. */
    static List<String> arguments(Boundary boundary, Path tmp) {
        List<String> arguments = new ArrayList<>();
        StringBuilder profile = new StringBuilder(BASE + (boundary.network() ? NETWORK : ""));
        BiConsumer<String, List<Path>> add = (rule, paths) -> paths.forEach(path -> {
            String parameter = "P" + arguments.size();
            arguments.add("-D" + parameter + "=" + FileNames.spell(path));
            profile.append("(" + rule + " (param \"" + parameter + "\")))\n");
        });
        add.accept("allow file-read* (subpath", Boundary.SYSTEM);
        add.accept("allow file-read* (subpath", xcode(Path.of("/")));
        add.accept("allow file-read* (subpath", boundary.readable());
        add.accept("allow file-read* file-write* (subpath", List.of(boundary.workspace(), tmp));
        add.accept("allow file-read* file-write* (subpath", boundary.pinned());
        add.accept("deny file-write* (subpath", boundary.frozen());
        add.accept("deny file-read* file-write* (subpath", boundary.hidden());
        // Rules go by path, so moving a folder would take what is in it out from under them.
        List<Path> above = Stream.of(boundary.frozen(), boundary.hidden())
                .flatMap(List::stream)
                .flatMap(path -> Stream.iterate(
                        path.getParent(),
                        parent -> parent != null && parent.startsWith(boundary.workspace()),
                        Path::getParent))
                .distinct()
                .toList();
        add.accept("deny file-write-unlink (literal", above);
        arguments.addAll(List.of("-p", profile.toString()));
        return arguments;
    }
}

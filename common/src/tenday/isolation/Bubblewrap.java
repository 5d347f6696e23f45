package tenday.isolation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import tenday.process.FileNames;
import tenday.process.Processes;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.HeadAndTail;
import tenday.shell.Job;
import tenday.shell.LocalShell;
import tenday.shell.Shell;

/** Linux. Builds the command a file system of its own, from nothing, in namespaces that end with it. */
public record Bubblewrap(Processes processes, boolean sizesTmp) implements Backend {
    // A limit that is already lower stays as it is.
    private static final String LIMITS = "{ ulimit -d " + Boundary.MAX_MEMORY_KB + "; ulimit -f " + Boundary.MAX_FILE_KB
            + "; ulimit -u " + Boundary.MAX_PROCESSES + "; } 2>/dev/null";

    /** Older versions cannot limit the size of /tmp. */
    public static Bubblewrap find(Processes processes) throws IOException, Stop, InterruptedException {
        Bubblewrap plain = new Bubblewrap(processes, false);
        if (!plain.existsOn(System.getProperty("os.name"))) {
            return plain;
        }
        Command help = Command.run(new LocalShell(processes), "bwrap --help", Duration.ofSeconds(5), new HeadAndTail());
        return new Bubblewrap(processes, help.output().contains("--size"));
    }

    @Override
    public String name() {
        return "bwrap";
    }

    @Override
    public boolean existsOn(String system) {
        return system.equals("Linux");
    }

    @Override
    public String remedy() {
        return processes.find("bwrap").isEmpty()
                ? "Install bubblewrap, for example with: sudo apt install bubblewrap"
                : "It needs user namespaces. Ubuntu 24.04 and later block those until bwrap has an"
                        + " AppArmor profile, and so does Docker by default. docs/platforms.md has the steps.";
    }

    @Override
    public Job start(String command, Boundary boundary, Shell local, Path privateFolder) throws IOException, Stop {
        List<String> line = new ArrayList<>(List.of("env", "-i"));
        line.addAll(boundary.variables());
        boundary.loopbackOf()
                .ifPresent(pid -> line.addAll(List.of(
                        program("nsenter"), "--target", "" + pid, "--user", "--net", "--preserve-credentials")));
        line.addAll(bubblewrap(boundary, privateFolder));
        return local.start("exec " + Quoting.quote(line) + Backend.bash(LIMITS, command));
    }

    /** The mounts go from the widest to the narrowest. */
    private List<String> bubblewrap(Boundary boundary, Path privateFolder) throws IOException {
        var line = new BubblewrapLine(program("bwrap")).with("--unshare-all", "--unshare-user", "--cap-drop", "ALL");
        if (boundary.network() || boundary.loopbackOf().isPresent()) {
            line.with("--share-net");
        }
        Boundary.SYSTEM.forEach(line::readOnly);
        boundary.tmp()
                .map(FileNames::spell)
                .ifPresent(tmp -> line.with("--bind", tmp, "/tmp", "--bind", tmp, "/dev/shm"));
        List<String> empty = emptyFolders(boundary);
        empty.forEach(folder ->
                line.emptyFolder(folder, sizesTmp ? OptionalLong.of(Boundary.MAX_TMP_BYTES) : OptionalLong.empty()));
        boundary.readable().forEach(line::readOnly);
        line.writable(boundary.workspace());
        boundary.pinned().forEach(line::writable);
        boundary.frozen().forEach(line::readOnly);
        for (Path path : Stream.concat(Boundary.ROOTS_SECRETS.stream(), boundary.hidden().stream())
                .toList()) {
            String name = FileNames.spell(path);
            if (Files.isDirectory(path)) {
                line.with("--tmpfs", name, "--remount-ro", name);
            } else {
                line.with("--ro-bind", Backend.blank(privateFolder), name);
            }
        }
        if (boundary.tmp().isPresent()) { // They end with the command, and so would a file that was moved there.
            empty.stream()
                    .filter(folder -> !isCovered(folder, boundary))
                    .forEach(folder -> line.with("--remount-ro", folder));
        }
        return line.startingIn(FileNames.spell(boundary.workspace()));
    }

    /** In a /tmp that lasts, a command could put a link on the way to a later mount. It cannot replace a mount point. */
    private List<String> emptyFolders(Boundary boundary) {
        Stream<String> inTmp = boundary.tmp().isEmpty()
                ? Stream.of("/tmp", "/dev/shm")
                : Stream.of(
                                List.of(boundary.workspace(), Path.of(processes.userHome())),
                                boundary.readable(),
                                boundary.pinned())
                        .flatMap(List::stream)
                        .filter(path -> path.startsWith("/tmp") && path.getNameCount() > 2)
                        .map(path -> "/" + FileNames.spell(path).replaceFirst("(?s)/(tmp/[^/]+).*", "$1"));
        return Stream.concat(inTmp, Stream.of(processes.userHome()))
                .filter(folder -> folder.length() > 1)
                .distinct()
                .toList();
    }

    /** Whether a later mount has taken the folder's place. */
    private static boolean isCovered(String folder, Boundary boundary) {
        return Stream.of(List.of(boundary.workspace()), boundary.readable(), boundary.pinned())
                .flatMap(List::stream)
                .anyMatch(mount -> (folder + "/").startsWith(FileNames.spell(mount) + "/"));
    }

    @Override
    public Optional<String> loopbackHolder() {
        return Optional.of(
                "exec " + Quoting.quote(program("bwrap"))
                        + " --unshare-user --unshare-net --die-with-parent --dev-bind / / bash -c 'echo $$; exec sleep 2000000000'");
    }

    private String program(String name) {
        return processes.find(name).map(FileNames::spell).orElse(name);
    }
}

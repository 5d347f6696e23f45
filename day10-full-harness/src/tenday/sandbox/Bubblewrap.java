package tenday.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tenday.commands.Word;
import tenday.files.FileNames;
import tenday.run.Stop;
import tenday.setup.Processes;
import tenday.shell.Command;
import tenday.shell.HeadAndTail;
import tenday.shell.Job;
import tenday.shell.LocalShell;
import tenday.shell.Shell;

/** Linux. Builds the command a file system of its own, from nothing, in namespaces that end with it. */
record Bubblewrap(Processes processes, boolean sizesTmp) implements Backend {
    // A limit that is already lower stays as it is.
    private static final String LIMITS = "{ ulimit -d " + Boundary.MAX_MEMORY_KB + "; ulimit -f " + Boundary.MAX_FILE_KB
            + "; ulimit -u " + Boundary.MAX_PROCESSES + "; } 2>/dev/null";

    /** Older versions cannot limit the size of /tmp. */
    static Bubblewrap find(Processes processes) throws IOException, Stop, InterruptedException {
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
                        + " AppArmor profile, and so does Docker by default. docs/sandbox.md has the steps.";
    }

    @Override
    public Job start(String command, Boundary boundary, Shell local, Path privateFolder) throws IOException, Stop {
        List<String> line = new ArrayList<>(List.of("env", "-i"));
        line.addAll(boundary.variables());
        boundary.loopbackOf()
                .ifPresent(pid -> line.addAll(List.of(
                        program("nsenter"), "--target", "" + pid, "--user", "--net", "--preserve-credentials")));
        line.add(program("bwrap"));
        line.addAll(
                List.of("--unshare-all", "--unshare-user", "--die-with-parent", "--new-session", "--cap-drop", "ALL"));
        line.addAll(boundary.network() || boundary.loopbackOf().isPresent() ? List.of("--share-net") : List.of());

        // Each mount covers what is under it, so the order is from the widest to the narrowest.
        Boundary.SYSTEM.forEach(path -> mount(line, "--ro-bind", path));
        line.addAll(List.of("--proc", "/proc", "--dev", "/dev"));
        boundary.tmp().ifPresent(tmp -> line.addAll(List.of("--bind", FileNames.spell(tmp), "/tmp")));
        for (String folder : emptyFolders(boundary)) {
            if (folder.length() > 1) {
                line.addAll(sizesTmp ? List.of("--size", "" + Boundary.MAX_TMP_BYTES) : List.of());
                line.addAll(List.of("--tmpfs", folder));
            }
        }
        boundary.readable().forEach(path -> mount(line, "--ro-bind", path));
        mount(line, "--bind", boundary.workspace());
        boundary.pinned().forEach(path -> mount(line, "--bind", path));
        boundary.frozen().forEach(path -> mount(line, "--ro-bind", path));
        for (Path path : Stream.concat(Boundary.ROOTS_SECRETS.stream(), boundary.hidden().stream())
                .toList()) {
            String name = FileNames.spell(path);
            line.addAll(
                    Files.isDirectory(path)
                            ? List.of("--tmpfs", name, "--remount-ro", name)
                            : List.of("--ro-bind", Backend.blank(privateFolder), name));
        }
        line.addAll(
                List.of("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", FileNames.spell(boundary.workspace())));
        return local.start("exec " + Word.quote(line) + Backend.bash(LIMITS, command));
    }

    /** In a /tmp that lasts, a command could put a link on the way to a later mount. It cannot replace a mount point. */
    private List<String> emptyFolders(Boundary boundary) {
        Stream<String> inTmp = boundary.tmp().isEmpty()
                ? Stream.of("/tmp")
                : Stream.of(
                                List.of(boundary.workspace(), Path.of(processes.userHome())),
                                boundary.readable(),
                                boundary.pinned())
                        .flatMap(List::stream)
                        .filter(path -> path.startsWith("/tmp") && path.getNameCount() > 2)
                        .map(path -> "/" + FileNames.spell(path).replaceFirst("(?s)/(tmp/[^/]+).*", "$1"));
        return Stream.concat(inTmp, Stream.of("/dev/shm", processes.userHome()))
                .distinct()
                .toList();
    }

    @Override
    public Optional<String> loopbackHolder() {
        return Optional.of(
                "exec " + Word.quote(program("bwrap"))
                        + " --unshare-user --unshare-net --die-with-parent --dev-bind / / bash -c 'echo $$; exec sleep 2000000000'");
    }

    private String program(String name) {
        return processes.find(name).map(FileNames::spell).orElse(name);
    }

    private static void mount(List<String> line, String how, Path path) {
        line.addAll(List.of(how, FileNames.spell(path), FileNames.spell(path)));
    }
}

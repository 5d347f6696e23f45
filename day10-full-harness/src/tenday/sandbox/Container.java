package tenday.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tenday.isolation.Backend;
import tenday.isolation.Boundary;
import tenday.process.FileNames;
import tenday.process.Processes;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.shell.Job;
import tenday.shell.Shell;

/** Docker or Podman. The image brings the system and the tools, and must have bash. */
record Container(Processes processes, String image) implements Backend {
    private static final int MAX_OPEN_FILES = 4096;

    @Override
    public String name() {
        return "container";
    }

    /** Its paths inside are those outside, which on Windows they cannot be. */
    @Override
    public boolean existsOn(String system) {
        return !system.startsWith("Windows");
    }

    @Override
    public String remedy() {
        return "It needs Podman or Docker running, and the image " + image
                + " on this machine already, with bash in it.";
    }

    @Override
    public Job start(String command, Boundary boundary, Shell local, Path privateFolder) throws IOException, Stop {
        String engine = processes.find("podman").isPresent() ? "podman" : "docker";
        String name = "tenday-" + UUID.randomUUID();
        List<String> line = new ArrayList<>(
                List.of(engine, "run", "--rm", "--interactive", "--pull=never", "--name=" + name, "--log-driver=none"));
        line.addAll(List.of(
                "--read-only",
                "--cap-drop=ALL",
                "--security-opt=no-new-privileges",
                boundary.tmp()
                        .map(tmp -> mount(FileNames.spell(tmp), Path.of("/tmp"), false))
                        .orElse("--tmpfs=/tmp:exec,size=" + Boundary.MAX_TMP_BYTES)));
        line.addAll(List.of("--memory=" + Boundary.MAX_MEMORY_KB + "k", "--pids-limit=" + Boundary.MAX_PROCESSES));
        // Left to itself Podman asks for a million of each, which a machine may refuse.
        line.addAll(List.of("--ulimit=nofile=" + MAX_OPEN_FILES, "--ulimit=nproc=" + Boundary.MAX_PROCESSES));
        line.addAll(boundary.network() ? List.of() : List.of("--network=none"));
        // Files that the command makes must belong to the user.
        Object user = Files.getAttribute(privateFolder, "unix:uid");
        line.add(
                engine.equals("podman") && !user.equals(0)
                        ? "--userns=keep-id"
                        : "--user=" + user + ":" + Files.getAttribute(privateFolder, "unix:gid"));
        line.addAll(engine.equals("podman") ? List.of("--http-proxy=false") : List.of());
        boundary.variables().stream()
                .filter(variable -> !variable.matches("(?s)(PATH|JAVA_HOME|HOME)=.*"))
                .forEach(variable -> line.add("--env=" + variable));
        // Each of these would otherwise be a writable folder that ends with the command.
        boundary.tmp()
                .ifPresent(tmp -> Stream.of("/dev/shm", "/var/tmp", "/run")
                        .forEach(folder -> line.add(mount(FileNames.spell(tmp), Path.of(folder), false))));
        line.add("--env=HOME=/home/sandbox");

        boundary.readable().stream()
                .filter(path -> Boundary.SYSTEM.stream().noneMatch(path::startsWith))
                .forEach(path -> line.add(mount(FileNames.spell(path), path, true)));
        Stream.concat(Stream.of(boundary.workspace()), boundary.pinned().stream())
                .forEach(path -> line.add(mount(FileNames.spell(path), path, false)));
        boundary.frozen().forEach(path -> line.add(mount(FileNames.spell(path), path, true)));
        for (Path path : boundary.hidden()) {
            line.add(mount(
                    Files.isDirectory(path)
                            ? Files.createDirectories(privateFolder.resolve("empty"))
                                    .toString()
                            : Backend.blank(privateFolder),
                    path,
                    true));
        }
        line.addAll(List.of(
                "--workdir=" + FileNames.spell(boundary.workspace()),
                "--entrypoint=bash",
                image,
                "-c",
                "ulimit -f " + Boundary.MAX_FILE_KB + "; exec 2>&1; " + Job.SUPERVISOR,
                "bash"));

        // A container is no child of ours. Its input is held open, and the supervisor inside ends it when that closes.
        String input = " < <(printf '%s\\0' " + Quoting.quote(command) + "; exec sleep 86400)";
        return local.start("exec " + Quoting.quote(line) + input).thenOnClose(() -> remove(engine, name));
    }

    private static String mount(String source, Path target, boolean readOnly) {
        return "--mount=type=bind," + csv("source=" + source) + "," + csv("target=" + FileNames.spell(target))
                + (readOnly ? ",readonly" : "");
    }

    private static String csv(String field) {
        return '"' + field.replace("\"", "\"\"") + '"';
    }

    private void remove(String engine, String name) {
        try {
            Process remover = processes
                    .bash(engine + " kill " + name + "; " + engine + " rm --force " + name)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            remover.onExit().completeOnTimeout(remover, 10, TimeUnit.SECONDS).join();
        } catch (IOException | Stop e) {
            // It also ends by itself, now that its input is closed.
        }
    }
}

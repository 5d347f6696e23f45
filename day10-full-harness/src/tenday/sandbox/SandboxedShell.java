package tenday.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tenday.isolation.Backend;
import tenday.isolation.Boundary;
import tenday.isolation.Toolchain;
import tenday.process.Processes;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.setup.Folders;
import tenday.shell.Job;
import tenday.shell.Shell;

/** The Shell seam, with a boundary drawn round each command. */
final class SandboxedShell implements Shell {
    private final Backend backend;
    private final Shell local;
    private final Path privateFolder;
    private final Boundary fixed;
    private final Path top;
    private final Optional<LinkedWorkTree> linked;
    private final SharedLoopback loopback = new SharedLoopback();
    private final JobPauses pauses;
    private volatile ProtectedPaths protectedPaths;

    /** The repository that the workspace belongs to is readable too. */
    SandboxedShell(
            Backend backend,
            Processes processes,
            Folders folders,
            boolean network,
            Path privateFolder,
            SandboxExtras extras,
            Shell local) {
        this.backend = backend;
        this.local = local;
        this.privateFolder = privateFolder;
        pauses = new JobPauses(processes);
        Path workspace = folders.workspace();
        Optional<Path> repository = repositoryOf(folders);
        List<Path> readable =
                Stream.concat(repository.stream(), extras.readable().stream()).toList();
        Boundary plain = Boundary.around(workspace, processes, readable, List.of(folders.home()), network);
        Map<String, String> environment = new HashMap<>(plain.environment());
        environment.putAll(extras.environment());
        fixed = new Boundary(
                workspace,
                plain.readable(),
                List.of(workspace.resolve(".tenday")),
                extras.writable(),
                plain.hidden(),
                network,
                environment,
                extras.tmp(),
                OptionalLong.empty());
        top = repository.filter(workspace::startsWith).orElse(workspace);
        linked = LinkedWorkTree.of(workspace).filter(tree -> fixed.readable().contains(tree.main()));
        protectedPaths = new ProtectedPaths(workspace, top, file -> true, file -> false, Clock.systemUTC());
    }

    /** The repository that the workspace is a part of, or a linked work tree of. Never one that is the home folder. */
    private static Optional<Path> repositoryOf(Folders folders) {
        Path workspace = folders.workspace();
        Path home = Toolchain.existing(folders.userHome()).findFirst().orElse(workspace.getRoot());
        return Stream.iterate(workspace, Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst()
                .filter(root -> !home.startsWith(root))
                .flatMap(root ->
                        root.equals(workspace) ? LinkedWorkTree.of(root).map(LinkedWorkTree::main) : Optional.of(root));
    }

    void protect(Predicate<Path> isOpen, Predicate<Path> isUnwritable) {
        protectedPaths.abandon();
        protectedPaths = new ProtectedPaths(fixed.workspace(), top, isOpen, isUnwritable, Clock.systemUTC());
        protectedPaths.lookAhead();
    }

    void close() {
        protectedPaths.abandon();
        loopback.close();
    }

    /** The part of the boundary that does not change from one command to the next. */
    Boundary fixed() {
        return fixed;
    }

    @Override
    public Job start(String command) throws IOException, Stop {
        try (var ignored = pauses.pause()) {
            return startInForeground(command);
        }
    }

    private synchronized Job startInForeground(String command) throws IOException, Stop {
        Protections found = protectedPaths.look();

        // These files tell git to take its configuration from elsewhere. What does not exist cannot be frozen.
        List<Path> redirects = openRepositories(found).stream()
                .flatMap(git -> Stream.of("commondir", "config.worktree").map(git::resolve))
                .filter(file -> !found.frozen().contains(file))
                .toList();
        return start(command, boundary(found)).thenOnClose(() -> removeNew(redirects));
    }

    /** The git folders that a command may commit to. A linked work tree's is added to what was found. */
    private List<Path> openRepositories(Protections found) {
        List<Path> repositories = new ArrayList<>(found.pinned());
        linked.filter(LinkedWorkTree::canBeProtected).ifPresent(tree -> {
            found.pinned().addAll(tree.writable());
            found.frozen().addAll(tree.frozen());
            repositories.add(tree.own());
        });
        return repositories;
    }

    /** Nothing is tidied up after such a command for a long time, so it gets no repository to write in. */
    Job startInBackground(String command) throws IOException, Stop {
        if (!fixed.network()) {
            loopback.open(backend, local, this);
        }
        try (var ignored = pauses.pause()) {
            Protections found = protectedPaths.look();
            Job job = startAndAwaitMounts(
                    command,
                    boundary(new Protections(
                            join(found.pinned(), found.frozen()), List.of(), found.hidden(), found.unwritable())));
            pauses.add(job);
            return job;
        }
    }

    private Boundary boundary(Protections found) {
        // Moving a folder would take what is in it out from under its rule.
        Stream<Path> above = found.unwritable().stream()
                .flatMap(path -> Stream.iterate(
                        path.getParent(), folder -> !fixed.workspace().equals(folder), Path::getParent));
        List<Path> pinned = Stream.concat(found.pinned().stream(), above)
                .distinct()
                .sorted()
                .toList();
        return new Boundary(
                fixed.workspace(),
                fixed.readable(),
                join(fixed.frozen().stream().filter(Files::exists).toList(), join(found.unwritable(), found.frozen())),
                join(fixed.pinned(), pinned),
                join(fixed.hidden(), found.hidden()),
                fixed.network(),
                fixed.environment(),
                fixed.tmp(),
                loopback.pid());
    }

    private Job start(String command, Boundary boundary) throws IOException, Stop {
        return pauses.hasJobs()
                ? startAndAwaitMounts(command, boundary)
                : backend.start(command, boundary, local, privateFolder);
    }

    /** The command's first act is to say that it has begun. Any other first byte starts the backend's complaint. */
    private Job startAndAwaitMounts(String command, Boundary boundary) throws IOException, Stop {
        Job job = backend.start("printf '\\1'; eval " + Quoting.quote(command), boundary, local, privateFolder);
        try {
            job.output().mark(1);
            if (job.output().read() != 1) {
                job.output().reset();
            }
            return job;
        } catch (IOException e) {
            job.close();
            throw e;
        }
    }

    private synchronized void removeNew(List<Path> redirects) {
        // A folder on the way may have become a link, to somebody else's repository.
        redirects.stream()
                .filter(file ->
                        Boundary.real(List.of(requireNonNull(file.getParent()))).contains(file.getParent()))
                .forEach(SandboxedShell::delete);
    }

    JobPauses pauses() {
        return pauses;
    }

    SharedLoopback loopback() {
        return loopback;
    }

    /** Without whatever lies inside another of them. */
    private static List<Path> join(List<Path> fixed, List<Path> found) {
        return Stream.concat(
                        fixed.stream(),
                        found.stream().filter(path -> fixed.stream().noneMatch(path::startsWith)))
                .toList();
    }

    /** Deletes a file or an empty folder, if it can. */
    static void delete(Path path) {
        try {
            Files.deleteIfExists(path);
        } catch (IOException notEmpty) {
            // Then someone has put it to use.
        }
    }
}

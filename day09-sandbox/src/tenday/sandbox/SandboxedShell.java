package tenday.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tenday.exam.Enclosure;
import tenday.run.Stop;
import tenday.setup.Processes;
import tenday.shell.Job;
import tenday.shell.LocalShell;
import tenday.shell.Shell;

/** The Shell seam, with a boundary drawn round each command. */
final class SandboxedShell implements Shell {
    private final Backend backend;
    private final Processes processes;
    private final Path privateFolder;
    private final Boundary fixed;
    private final Path top;
    private volatile Survey survey;

    /** The needs are the caller's own. The toolchain is added to them. */
    SandboxedShell(Backend backend, Processes processes, Enclosure.Needs needs, List<Path> frozen, Path privateFolder) {
        this.backend = backend;
        this.processes = processes;
        this.privateFolder = privateFolder;
        Toolchain toolchain = new Toolchain(processes, needs.folder());
        List<Path> readable = Stream.concat(
                        toolchain.readable(needs.network()).stream(),
                        needs.readable().stream().flatMap(SandboxedShell::real))
                .distinct()
                .toList();
        Boundary open = new Boundary(needs.folder(), readable, frozen, List.of(), List.of(), needs.network(), Map.of());
        List<Path> hidden = needs.hidden().stream()
                .flatMap(SandboxedShell::real)
                .filter(path -> open.canRead(path) && !needs.folder().startsWith(path))
                .toList();
        fixed = new Boundary(
                needs.folder(),
                readable,
                frozen,
                List.of(),
                hidden,
                needs.network(),
                toolchain.environment(needs.network()));
        top = toolchain.repository().filter(needs.folder()::startsWith).orElse(needs.folder());
        survey = new Survey(needs.folder(), top, file -> false);
    }

    private static Stream<Path> real(Path path) {
        try {
            return Stream.of(path.toRealPath());
        } catch (IOException missing) {
            return Stream.empty();
        }
    }

    void hide(Predicate<Path> isSecret) {
        survey = new Survey(fixed.workspace(), top, isSecret);
    }

    /** The part of the boundary that does not change from one command to the next. */
    Boundary fixed() {
        return fixed;
    }

    @Override
    public Job start(String command) throws IOException, Stop {
        Survey.Found found = survey.look();
        Boundary boundary = new Boundary(
                fixed.workspace(),
                fixed.readable(),
                join(fixed.frozen().stream().filter(Files::exists).toList(), found.frozen()),
                found.pinned(),
                join(fixed.hidden(), found.hidden()),
                fixed.network(),
                fixed.environment());
        // A commondir file tells git to take its configuration from elsewhere. What does not exist cannot be frozen.
        List<Path> redirects = found.pinned().stream()
                .map(git -> git.resolve("commondir"))
                .filter(file -> !found.frozen().contains(file))
                .toList();
        return backend.start(command, boundary, new LocalShell(processes), privateFolder)
                .thenOnClose(() -> redirects.forEach(SandboxedShell::delete));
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

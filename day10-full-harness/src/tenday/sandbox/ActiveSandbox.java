package tenday.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tenday.isolation.Backend;
import tenday.isolation.Boundary;
import tenday.isolation.Toolchain;
import tenday.loop.Listener;
import tenday.loop.Toolbox;
import tenday.permissions.Asker;
import tenday.permissions.Policy;
import tenday.process.FileNames;
import tenday.process.Processes;
import tenday.process.TempFolder;
import tenday.run.Stop;
import tenday.setup.Folders;
import tenday.shell.Output;
import tenday.shell.ReadyShell;
import tenday.shell.Shell;

/** A sandbox that has passed its self-test, for the length of one run. */
final class ActiveSandbox implements Sandbox {
    private final TempFolder privateFolder = TempFolder.create();
    private final KeptTmp tmp;
    private final Path settings;
    private final Path placeholder;
    private final GitDefaults git;
    private final ReadyShell local;
    private final SandboxedShell shell;
    private final String userHome;
    private final String name;

    ActiveSandbox(
            Backend backend,
            Folders folders,
            Processes processes,
            List<Path> readable,
            boolean network,
            Listener listener)
            throws IOException {
        settings = folders.workspace().resolve(".tenday");
        placeholder = settings.resolve("run-" + UUID.randomUUID());

        List<Path> all = Stream.concat(
                        readable.stream(), Stream.of(folders.workspace().resolve(folders.scratch())))
                .toList();

        git = new GitDefaults(privateFolder.path(), processes);
        tmp = new KeptTmp(TempFolder.create().path(), listener);
        // The home folder is read-only, and compilers must put their caches somewhere.
        Path caches = Files.createDirectory(privateFolder.path().resolve("caches"));
        Map<String, String> variables = Map.of("XDG_CACHE_HOME", FileNames.spell(caches));
        SandboxExtras extras = new SandboxExtras(
                        Optional.of(tmp.path()), Boundary.real(all), List.of(caches), variables)
                .and(git.extras())
                .and(GradleHome.in(privateFolder.path(), processes));
        local = new ReadyShell(processes);
        shell = new SandboxedShell(backend, processes, folders, network, privateFolder.path(), extras, local);
        userHome = folders.userHome();
        name = backend.name();
    }

    @Override
    public Optional<String> name() {
        return Optional.of(name);
    }

    /** Why no boundary can be drawn round this workspace, if none can. */
    static Optional<String> unsuitable(Folders folders) {
        if (Toolchain.existing(folders.userHome()).anyMatch(home -> home.startsWith(folders.workspace()))) {
            return Optional.of(
                    "The sandbox cannot hide your home folder while the workspace contains it. Work in a project's folder.");
        }
        if (Files.isSymbolicLink(folders.workspace().resolve(".tenday"))) {
            return Optional.of("The sandbox cannot protect .tenday while it is a link. Make it an ordinary folder.");
        }
        return Optional.empty();
    }

    @Override
    public Shell shell() {
        return command -> {
            prepare();
            return shell.start(command);
        };
    }

    @Override
    public Shell backgroundShell() {
        return command -> {
            prepare();
            return shell.startInBackground(command);
        };
    }

    private void prepare() throws IOException, Stop {
        git.copy();
        // Only what exists can be frozen. Each run keeps a folder of its own in there, so that no other can remove it.
        boolean staysAnyway = Files.isRegularFile(settings) || Files.exists(settings.resolve("settings.json"));
        if (!staysAnyway
                && Files.isWritable(Files.exists(settings) ? settings : requireNonNull(settings.getParent()))) {
            // Git leaves a folder alone if it has an ignored file in it. Otherwise stash -u and clean would fail.
            Files.writeString(Files.createDirectories(placeholder).resolve(".gitignore"), "/.gitignore\n");
        }
    }

    @Override
    public boolean hasNetwork() {
        return shell.fixed().network();
    }

    @Override
    public boolean sharesLoopback() {
        return hasNetwork() || shell.loopback().pid().isPresent();
    }

    @Override
    public Policy enforce(Policy policy) {
        shell.protect(policy.notHidden(), policy.unwritable());
        return policy.confinedBy(Optional.of("the sandbox"));
    }

    @Override
    public Toolbox confine(Toolbox tools) {
        return new Confined(tools, shell.fixed(), userHome, shell.pauses());
    }

    @Override
    public Pause pauseJobs() throws IOException {
        return shell.pauses().pause();
    }

    @Override
    public Asker unhurried(Asker asker) {
        return shell.pauses().resumingFor(asker);
    }

    @Override
    public Supplier<Output> explaining(Supplier<Output> outputs) {
        return () -> new SandboxHints(outputs.get(), shell.fixed(), userHome);
    }

    @Override
    public void close() {
        local.close();
        shell.close();
        privateFolder.close();
        tmp.close();
        if (Files.exists(placeholder)) {
            SandboxedShell.delete(placeholder.resolve(".gitignore"));
            SandboxedShell.delete(placeholder);
            SandboxedShell.delete(settings);
        }
    }
}

package other;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Builds the bubblewrap command that goes before each command. */
final class Sandbox {
    private final Options options;
    private final Rules rules;
    // The commands' /tmp, which lasts from one to the next. Without it the sandbox is off.
    private final Optional<Path> scratch;

    private Sandbox(Options options, Rules rules, Optional<Path> scratch) {
        this.options = options;
        this.rules = rules;
        this.scratch = scratch;
    }

    static Sandbox choose(Options options, Rules rules) throws IOException {
        Sandbox off = new Sandbox(options, rules, Optional.empty());
        if (!Variant.since(9) || options.sandbox.equals("off")) {
            return off;
        }
        Path scratch = Files.createTempDirectory("other-scratch");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> removeEmptyFolders(scratch)));
        Sandbox on = new Sandbox(options, rules, Optional.of(scratch));
        Optional<String> complaint = on.probe();
        if (complaint.isEmpty()) {
            return on;
        }
        String words = "No cage to be had: " + complaint.get();
        if (options.sandbox.equals("bwrap") || options.mode.equals("auto")) {
            throw Stop.misuse(words);
        }
        Terminal.note(words);
        return off;
    }

    boolean isOn() {
        return scratch.isPresent();
    }

    List<String> prefix() throws IOException {
        if (scratch.isEmpty()) {
            return List.of();
        }
        List<String> words = new ArrayList<>();
        words.addAll(List.of("bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"));
        for (String folder : List.of("/usr", "/etc", "/bin", "/lib", "/lib64")) {
            words.addAll(List.of("--ro-bind-try", folder, folder));
        }
        words.addAll(List.of("--proc", "/proc", "--dev", "/dev"));
        words.addAll(List.of("--bind", scratch.get().toString(), "/tmp"));
        for (String folder : options.sandboxReads) {
            String full = Workspace.ROOT.resolve(folder).normalize().toString();
            words.addAll(List.of("--ro-bind", full, full));
        }
        String root = Workspace.ROOT.toString();
        words.addAll(List.of("--bind", root, root));
        words.addAll(new SandboxMounts(rules).mounts());
        // What bubblewrap made up vanishes with the command, so nothing may be moved there.
        words.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", root));
        return words;
    }

    private Optional<String> probe() {
        try {
            List<String> words = new ArrayList<>(prefix());
            words.add("true");
            Process process =
                    new ProcessBuilder(words).redirectErrorStream(true).start();
            try (var output = process.getInputStream()) {
                String said = new String(output.readAllBytes(), UTF_8).strip();
                return process.onExit().join().exitValue() == 0 ? Optional.empty() : Optional.of(said);
            }
        } catch (IOException e) {
            return Optional.of(e.toString());
        }
    }

    // Files stay: one of them may be the only copy of something that was moved to /tmp.
    private static void removeEmptyFolders(Path path) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            Listing.children(path).forEach(Sandbox::removeEmptyFolders);
            File folder = path.toFile();
            if (Listing.children(path).isEmpty() && !folder.delete()) {
                Terminal.note("Left behind: " + folder);
            }
        }
    }
}

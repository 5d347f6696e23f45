package tenday.testing;

import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tenday.process.BashProgram;
import tenday.process.TempFolder;
import tenday.run.Stop;

/** What this system can do. A test is skipped, with the reason, only if what it is about does not exist here. */
public final class Machine {
    public static final boolean WINDOWS = File.separatorChar == '\\';

    /** -Dlinks=false imitates Windows outside Developer Mode. */
    public static final boolean HAS_LINKS = !"false".equals(System.getProperty("links")) && canLink();

    private Machine() {}

    private static boolean canLink() {
        try (TempFolder folder = TempFolder.create()) {
            return Files.isSymbolicLink(Files.createSymbolicLink(folder.path().resolve("link"), folder.path()));
        } catch (IOException e) {
            return false;
        }
    }

    public static void needsLinks() {
        assumeTrue(HAS_LINKS, "Symbolic links need Developer Mode on Windows");
    }

    /** Takes something like "named pipes". */
    public static void needsUnix(String feature) {
        assumeFalse(WINDOWS, "Java on Windows has no " + feature);
    }

    public static Path link(Path link, Path target) throws IOException {
        needsLinks();
        return Files.createSymbolicLink(link, target);
    }

    /** The bash that the agent would use, with these arguments. */
    public static ProcessBuilder bash(String... arguments) {
        try {
            var builder = new ProcessBuilder(
                    new ArrayList<>(BashProgram.find(System.getenv()).command(List.of(arguments))));
            builder.environment().putAll(essentials());
            return builder;
        } catch (Stop missing) {
            throw new AssertionError(missing.ending().text(), missing);
        }
    }

    /** The variables without which no program works. In Git Bash, ln -s would otherwise make a copy. */
    public static Map<String, String> essentials() {
        Map<String, String> kept = new HashMap<>(WINDOWS ? Map.of("MSYS", "winsymlinks:nativestrict") : Map.of());
        Stream.of("PATH", "SystemRoot", "TEMP", "TMP", "ProgramFiles", "LOCALAPPDATA", "USERPROFILE")
                .filter(name -> (WINDOWS || name.equals("PATH")) && System.getenv(name) != null)
                .forEach(name -> kept.put(name, System.getenv(name)));
        return kept;
    }
}

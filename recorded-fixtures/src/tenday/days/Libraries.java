package tenday.days;

import com.fasterxml.jackson.databind.cfg.PackageVersion;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tenday.process.Program;
import tenday.process.TempFolder;
import tenday.quick.QuickStart;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Text;

/** Finds the jars for an agent's //DEPS lines. They are only fetched: nothing in them runs. */
public final class Libraries {
    /** A group, an artifact and a version. */
    public static final String NAME = "\\w[\\w.-]*:[\\w.-]+:[\\w.-]+";

    public static final String JACKSON = "com.fasterxml.jackson.core:jackson-databind:" + PackageVersion.VERSION;

    private Libraries() {}

    public static List<Path> jarsOf(List<String> names, Checkout checkout)
            throws Stop, IOException, InterruptedException {
        if (names.stream().allMatch(JACKSON::equals)) {
            return names.isEmpty() ? List.of() : QuickStart.jackson();
        }
        String jbang = checkout.root().resolve("jbang").toString();
        Program.Ran ran;
        try (TempFolder folder = TempFolder.create()) {
            Path header =
                    Files.writeString(folder.path().resolve("Header.java"), "//DEPS " + String.join(" ", names) + "\n");
            ran = Program.bash(checkout.root(), jbang, "--quiet", "info", "classpath", "--deps-only", header.toString())
                    .run();
        }
        if (ran.exitCode() != 0) {
            throw new Stop(Ending.failed(
                    "no_build",
                    "Its libraries cannot be fetched:\n"
                            + Text.shorten(ran.err().strip(), 1_000)));
        }
        return Stream.of(ran.out().strip().split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }
}

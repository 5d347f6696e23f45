//FILES scenarios/=../../../day*/**

package tenday.replay;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tenday.process.TempFolder;

/** The scenarios that travel with the code, in a jar or in a folder of classes. */
public final class Catalog {
    private Catalog() {}

    private interface Reading<T> {
        T from(Path scenarios) throws IOException;
    }

    /** Every name, such as {@code day01/look-around}, in order. */
    public static List<String> names() throws IOException {
        return read(scenarios -> {
            try (Stream<Path> files = Files.walk(scenarios, 3)) {
                return files.filter(file -> file.endsWith("scenario.json"))
                        .map(file -> scenarios
                                .relativize(file)
                                .subpath(0, 2)
                                .toString()
                                .replace('\\', '/'))
                        .filter(name -> name.startsWith("day"))
                        .sorted()
                        .toList();
            }
        });
    }

    /** A file that lies among the scenarios, such as {@code day04/day.json}, if there is one. */
    public static Optional<String> text(String path) throws IOException {
        return read(scenarios -> {
            Path file = scenarios.resolve(path);
            return Files.isRegularFile(file) ? Optional.of(Files.readString(file)) : Optional.empty();
        });
    }

    /** The description of the scenario with this name, or in this folder. */
    public static Scenario scenario(String name) throws IOException {
        try (TempFolder folder = TempFolder.create()) {
            return copy(name, folder);
        }
    }

    /** Copies the scenario with this name, or in this folder, into {@code target}. */
    static Scenario copy(String name, TempFolder target) throws IOException {
        if (names().contains(name)) {
            read(scenarios -> target.copyFrom(scenarios.resolve(name)));
        } else if (new File(name, "scenario.json").isFile()) {
            target.copyFrom(Path.of(name).toRealPath());
        } else {
            throw new IOException(
                    "There is no scenario named \"" + name + "\". Choose one of:\n  " + String.join("\n  ", names()));
        }
        return Scenario.parse(Files.readAllBytes(target.path().resolve("scenario.json")), name + "/scenario.json");
    }

    private static <T> T read(Reading<T> reading) throws IOException {
        Path code = Path.of(URI.create(Catalog.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        if (Files.isDirectory(code)) {
            // Eclipse's compiler does not copy them, and puts its classes in recorded-fixtures/target/ide/classes.
            Path copied = code.resolve("scenarios");
            return reading.from(
                    Files.isDirectory(copied)
                            ? copied
                            : code.resolve("../../..").normalize());
        }
        try (FileSystem jar = FileSystems.newFileSystem(code)) {
            return reading.from(jar.getPath("/scenarios"));
        }
    }
}

package tenday.classroom;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.run.Stop;

/** Writes a day's one-file agent, its test and its scenarios as one plain project. */
public record Export(Checkout checkout, Path day, Path folder, TrackedFiles tracked) {
    private static final String TEST_HELPER = "test/tenday/testing/ReplayedRun.java";

    /** Only the file that needs nothing else. */
    public void writeTinyAgent() throws Stop, IOException {
        Path file = folder.resolve("TinyAgent.java");
        if (Files.exists(file) || Files.isRegularFile(folder)) {
            throw Stop.usage(
                    (Files.exists(file) ? file : folder) + " is a file that is already there. Name another folder.");
        }
        copy(Checkout.tinyAgentOf(day), "TinyAgent.java");
    }

    public void write() throws Stop, IOException {
        Checkout.requireNewOrEmpty(folder);
        Path root = checkout.root();
        int number = Checkout.number(day);
        copy(Checkout.tinyAgentOf(day), "TinyAgent.java");
        for (Path test : tracked.at(day.resolve("test"))) {
            if (day.resolve("test")
                    .equals(test.getParent())) { // Those in packages test the eval runner or the full harness.
                copy(test, "test/" + Checkout.name(test));
            }
        }
        copy(root.resolve("recorded-fixtures").resolve(TEST_HELPER), TEST_HELPER);
        for (String scenario : Day.of(number).scenarios()) {
            copy(root.resolve("recorded-fixtures").resolve(scenario), "recorded-fixtures/" + scenario);
        }
        for (String file : List.of("jbang", "jbang.cmd", ".gitattributes", ".gitignore", "LICENSE")) {
            copy(root.resolve(file), file);
        }
        copy(root.resolve("classroom/export/pom.xml"), "pom.xml");
        Files.writeString(
                folder.resolve("README.md"),
                Files.readString(root.resolve("classroom/export/README.md"))
                        .replace("{{day}}", String.valueOf(number)));
    }

    private void copy(Path source, String target) throws IOException {
        for (Path file : tracked.at(source)) {
            Path copy = folder.resolve(target).resolve(source.relativize(file));
            Files.createDirectories(requireNonNull(copy.toAbsolutePath().getParent()));
            Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
        }
    }
}

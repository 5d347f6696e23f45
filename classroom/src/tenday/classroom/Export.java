package tenday.classroom;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Pattern;
import tenday.run.Stop;

/** Writes a day, with all that it builds on, as one plain project. */
public record Export(Checkout checkout, Path day, Path folder) {
    private static final String README = """
            # Day %d of Agent in Ten Days

            A coding agent of your own. `Agent.java` is the wiring, and `src/` has the parts. `TinyAgent.java` is the same agent in one file.
            You need a JDK (17 or later) and Maven.

            ```sh
            ./jbang Agent.java          # the offline demo, from scenarios/; jbang works too, if you have it
            mvn verify                  # this day's tests
            ./jbang Agent.java --help   # its options
            ```

            To run it live, copy `.env.example` to `.env`, fill it in, and give a task. Its commands run as you.
            """;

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
        copy(root.resolve("recorded-fixtures/src"), "src");
        for (Path earlier : checkout.days().subList(0, Checkout.number(day))) {
            String scenarios = Checkout.name(earlier).substring(0, "dayNN".length());
            copy(root.resolve("recorded-fixtures").resolve(scenarios), "scenarios/" + scenarios);
            copy(earlier.resolve("src"), "src");
            copy(earlier.resolve("test/tenday/testing"), "test/tenday/testing");
        }
        copy(day.resolve("test"), "test");
        for (String file : List.of("jbang", "jbang.cmd", ".gitattributes", "LICENSE", ".gitignore", ".env.example")) {
            copy(root.resolve(file), file);
        }
        for (Path script : Checkout.list(day).stream()
                .filter(file -> file.toString().endsWith(".java"))
                .toList()) {
            Files.writeString(
                    folder.resolve(Checkout.name(script)),
                    Files.readString(script).replaceFirst("(//SOURCES .*\n)+", "//SOURCES src/**.java\n"));
        }
        Path catalog = folder.resolve("src/tenday/replay/Catalog.java");
        Files.writeString(catalog, Files.readString(catalog).replace("../../../day*/**", "../../../scenarios/**"));
        Files.writeString(folder.resolve("pom.xml"), pom());
        Files.writeString(folder.resolve("README.md"), README.formatted(Checkout.number(day)));
    }

    /** Tests that examine the course's other days stay behind. */
    private void copy(Path source, String target) throws IOException {
        for (Path file : Checkout.files(source)) {
            if (!(target.equals("test") && Files.readString(file).contains("@Tag(\"course\")"))) {
                Path copy = folder.resolve(target).resolve(source.relativize(file));
                Files.createDirectories(requireNonNull(copy.toAbsolutePath().getParent()));
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
    }

    /** The course's own, as one module with the libraries that the day's script names. */
    private String pom() throws IOException {
        String libraries = Pattern.compile("(?m)^//DEPS (?!org.jspecify)(.*):(.*):.*")
                .matcher(Files.readString(day.resolve("Agent.java")))
                .results()
                .map(library ->
                        "    <dependency>\n      <groupId>%s</groupId>\n      <artifactId>%s</artifactId>\n    </dependency>\n"
                                .formatted(library.group(1), library.group(2)))
                .collect(joining());
        return Files.readString(checkout.root().resolve("pom.xml"))
                .replace("<artifactId>course</artifactId>", "<artifactId>my-agent</artifactId>")
                .replace("  <packaging>pom</packaging>\n", "")
                .replaceAll("(?s) *<!--[^\n]*\n *<profile>\\s*<id>(my-agent|lint)</id>.*?</profile>\n", "")
                .replaceAll("(?s)  <modules>.*?</modules>\n\n?", "")
                .replace("\n  <dependencies>\n", "\n  <dependencies>\n" + libraries)
                .replace(
                        "\n  <build>\n",
                        "\n  <build>\n    <resources>\n      <resource>\n        <directory>scenarios</directory>\n        <targetPath>scenarios</targetPath>\n      </resource>\n    </resources>\n");
    }
}

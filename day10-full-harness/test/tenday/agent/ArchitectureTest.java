package tenday.agent;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Which way the dependencies may point. */
@Tag("course")
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("tenday");

    private static List<Path> folders(Path parent) throws IOException {
        try (Stream<Path> entries = Files.list(parent)) {
            return entries.filter(Files::isDirectory).sorted().toList();
        }
    }

    @Test
    void noPackageDependsOnALaterDays() throws Exception {
        List<String> earlier = new ArrayList<>(List.of("tenday.replay"));
        List<Path> days = folders(Path.of("..")).stream()
                .filter(day -> day.getFileName().toString().matches("day\\d\\d-.*"))
                .toList();
        for (Path day : days) {
            String[] todays = folders(day.resolve("src/tenday")).stream()
                    .map(folder -> "tenday." + folder.getFileName())
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAnyPackage(earlier.toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(todays)
                    .check(PRODUCT);
            earlier.addAll(List.of(todays));
        }
        assertThat(earlier).contains("tenday.agent");
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("tenday.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyDemosAndTheLadderUseTheReplay() {
        noClasses()
                .that()
                .resideOutsideOfPackage("tenday.replay")
                .and()
                .haveNameNotMatching(".*\\.(Demo|Ladder|Days)")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("tenday.replay", "com.github.tomakehurst..")
                .check(PRODUCT);
    }

    @Test
    void theLibraryKnowsNoTerminalOrCommandLine() {
        noClasses()
                .that()
                .resideInAPackage("tenday.agent")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "tenday.console", "tenday.terminal", "tenday.repl", "tenday.front", "picocli..", "org.jline..")
                .check(PRODUCT);
    }

    @Test
    void thePromptGoesThroughTheLibrary() {
        noClasses()
                .that()
                .resideInAPackage("tenday.repl")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("tenday.turns", "tenday.undo", "tenday.subagents", "tenday.sandbox")
                .check(PRODUCT);
    }

    @Test
    void onlyAnEntryPointExitsPrintsOrReadsTheEnvironment() {
        noClasses()
                .that()
                .resideOutsideOfPackage("tenday.replay")
                .should()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .callMethod(System.class, "getenv")
                .orShould()
                .callMethod(System.class, "getenv", String.class)
                .orShould()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(PRODUCT);
    }
}

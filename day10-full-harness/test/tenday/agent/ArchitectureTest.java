package tenday.agent;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** Which way the dependencies may point. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("tenday");
    // The module recorded-fixtures, which the library leaves out.
    private static final String[] FIXTURES = {
        "tenday.replay", "tenday.play", "tenday.days", "tenday.launch", "tenday.quick"
    };

    @Test
    void packagesFormNoCycle() {
        slices().matching("tenday.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheDemoUsesTheReplay() {
        noClasses()
                .that()
                .resideOutsideOfPackages(FIXTURES)
                .and()
                .doNotHaveFullyQualifiedName("tenday.cli.Demo")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(FIXTURES)
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("com.github.tomakehurst..")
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
                        "tenday.console", "tenday.terminal", "tenday.repl", "tenday.cli", "picocli..", "org.jline..")
                .check(PRODUCT);
    }

    @Test
    void thePromptOnlyDrivesAnAgentThatWasWiredElsewhere() {
        noClasses()
                .that()
                .resideInAnyPackage("tenday.repl", "tenday.terminal")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "tenday\\.(loop\\.(Loop|Model|Toolbox)|permissions\\.Gate|(models|context|http)\\..*)")
                .check(PRODUCT);
    }

    @Test
    void onlyAnEntryPointExitsPrintsOrReadsTheEnvironment() {
        noClasses()
                .that()
                .resideOutsideOfPackages(FIXTURES)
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

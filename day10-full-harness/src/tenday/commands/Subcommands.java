package tenday.commands;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The everyday jobs of build tools and of git. Only these are offered as a rule, since any other program may run anything. */
public final class Subcommands {
    /** @param options those that only choose a part of the job, or how much is printed */
    private record Program(Pattern name, Pattern jobs, Pattern options) {
        Program(String name, String jobs, String options) {
            this(
                    Pattern.compile(name),
                    Pattern.compile("(?: (?:" + jobs + ")(?= |$))++"),
                    Pattern.compile(" (?:" + options + ")(?= |$)"));
        }
    }

    private static final String TESTS = "[\\w.,#+*!]+";
    private static final List<Program> BUILD_TOOLS = List.of(
            new Program(
                    "mvn|\\./mvnw",
                    "clean|validate|compile|test-compile|test|package|verify|install|spotless:(?:apply|check)|dependency:tree",
                    "-[oqBeX]|-ntp|-am|-fae|--(?:offline|quiet|batch-mode|no-transfer-progress)|-pl [\\w:][\\w:,/-]*"
                            + "|-Dtest=" + TESTS + "|'-Dtest=" + TESTS + "'|-DskipTests"
                            + "|-D(?:surefire\\.)?(?:failIfNoSpecifiedTests|failIfNoTests|trimStackTrace|useFile)=false"),
            new Program(
                    "gradle|\\./gradlew",
                    "(?:[\\w:-]*:)?(?:clean|build|assemble|classes|compileJava|compileTestJava|test|check|spotlessApply)",
                    "-[qis]|--(?:offline|quiet|info|stacktrace|no-daemon|continue|console=plain)|--tests '?" + TESTS
                            + "'?"),
            new Program("npm|pnpm|yarn", "test|run (?:test|build|lint)", "-s|--silent"),
            new Program("cargo", "build|test|check|clippy|fmt", "-q|--(?:quiet|offline|release)"),
            new Program("go", "build|test|vet|\\./\\.\\.\\.", "-v|-race|-count=1"),
            new Program("make", "all|build|test|check|lint", "-s|-j\\d*"));
    private static final Pattern GIT = Pattern.compile("(?s)(git (?:add|commit))(?: .*)?");

    private Subcommands() {}

    /** The pattern of a rule for this program and subcommand, if it is a known one. */
    public static Optional<String> pattern(String command) {
        Matcher git = GIT.matcher(command);
        return git.matches() ? Optional.of(git.group(1) + " *") : bare(command);
    }

    /** A known job without its harmless options: mvn test, for mvn -o -q test -Dtest=A. Empty if any word is unknown. */
    public static Optional<String> bare(String command) {
        String name = command.split(" ", 2)[0];
        return BUILD_TOOLS.stream()
                .filter(tool -> tool.name().matcher(name).matches())
                .findFirst()
                .flatMap(tool -> Optional.of(tool.options()
                                .matcher(command.substring(name.length()))
                                .replaceAll(""))
                        .filter(tool.jobs().asMatchPredicate()))
                .map(jobs -> name + jobs);
    }
}

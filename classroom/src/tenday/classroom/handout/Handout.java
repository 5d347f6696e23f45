package tenday.classroom.handout;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.classroom.Edition;
import tenday.classroom.TrackedFiles;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.play.Playing;
import tenday.play.StoredRun;
import tenday.process.Parallel;
import tenday.run.Stop;

/**
 * Writes a copy of the course from which the answers are left out.
 *
 * @param released the last day whose answers stay in, or 0
 */
public record Handout(Checkout checkout, int released) {
    // What a student needs. The rest is for maintaining the course.
    private static final Pattern PARTS = Pattern.compile(
            "README\\.md|LICENSE|jbang(\\.cmd)?|jbang-catalog\\.json|pom\\.xml|\\.(gitignore|gitattributes|env\\.example|mvn|devcontainer)"
                    + "|docs|common|classroom|extras|phrases\\.json|recorded-fixtures|day\\d\\d-.*");
    private static final Pattern NEVER =
            Pattern.compile("docs/instructors\\.md|(classroom|recorded-fixtures/recorder)/test/.*");
    private static final Pattern ANSWER =
            Pattern.compile("day\\d\\d-[^/]+/(TinyAgent\\.java|test/.*|(.*/)?solution(/.*|\\.sh))");
    private static final String HARNESS = "day10-full-harness/";
    private static final String PAGE_ON_THE_HARNESS = "<!-- page from day 10 -->";
    private static final String AGENT = """
            //JAVA 17+
            //SOURCES ../recorded-fixtures/src/**.java ../common/src/**.java

            import org.jspecify.annotations.NullMarked;
            import tenday.launch.DayLauncher;

            /** Shows a stored run, since this handout holds the day's agent back. */
            @NullMarked
            public class Agent {
                public static void main(String[] args) {
                    System.exit(DayLauncher.launch(%s, args, System.getenv()));
                }
            }
            """;
    private static final Pattern OF_A_DAY = Pattern.compile("(?:recorded-fixtures/stages/)?day(\\d\\d)-.*");

    public void write(Path folder) throws Stop, IOException, InterruptedException {
        Checkout.requireNewOrEmpty(folder);
        if (released > 0) {
            Checkout.tinyAgentOf(checkout.day("" + released));
        }
        Set<String> names = new TreeSet<>();
        for (Path file : TrackedFiles.of(checkout).all()) {
            if (isIncluded(file)) {
                names.add(checkout.relative(file));
            }
        }
        for (String name : names) {
            copy(name, folder.resolve(name), names);
        }
        Files.copy(
                checkout.root().resolve("classroom/stages-workflow.yml"),
                Files.createDirectories(folder.resolve(".github/workflows")).resolve("stages.yml"));
    }

    private boolean isIncluded(Path file) throws IOException {
        String name = Edition.inEnglish(checkout.relative(file));
        if (!PARTS.matcher(name.replaceFirst("/.*", "")).matches()
                || NEVER.matcher(name).matches()) {
            return false;
        }
        if (released < Day.OF_THE_HARNESS && isOfTheHarness(name, file)) {
            return false;
        }
        return !(isHeldBack(name) && ANSWER.matcher(name).matches());
    }

    /** It has every day's answer in it, and the extras build on day 10's. */
    private static boolean isOfTheHarness(String name, Path file) throws IOException {
        if (name.matches("extras/.*|recorded-fixtures/stages/[a-z]+(-hints)?\\.md")) {
            return true;
        }
        return name.startsWith(HARNESS)
                ? !name.substring(HARNESS.length()).matches("README\\.md|Agent\\.java|pom\\.xml")
                : name.matches("docs/.*\\.md") && Files.readString(file).startsWith(PAGE_ON_THE_HARNESS);
    }

    private boolean isHeldBack(String name) {
        Matcher day = OF_A_DAY.matcher(Edition.inEnglish(name));
        return day.matches() && Integer.parseInt(day.group(1)) > released;
    }

    private void copy(String name, Path target, Set<String> names) throws IOException {
        Path source = checkout.root().resolve(name);
        Files.createDirectories(requireNonNull(target.toAbsolutePath().getParent()));

        if (Edition.inEnglish(name).matches("(docs/|day[^/]+/|recorded-fixtures/stages/)?[^/]+\\.md")) {
            String text = Files.readString(source).replace("\r", "");
            text = PageWithoutAnswers.withoutDeadLinks(
                    isHeldBack(name) ? PageWithoutAnswers.of(text, editionOf(name)) : text, name, names);
            Files.writeString(
                    target,
                    Edition.inEnglish(name).equals("README.md")
                                    && released < checkout.days().size()
                            ? text.replaceFirst("(?m)^# .*\n\n", "$0" + notice(editionOf(name)) + "\n\n")
                            : text);
        } else if (name.matches("day[^/]+/Agent\\.java") && isHeldBack(name)) {
            Files.writeString(target, AGENT.formatted(Checkout.number(requireNonNull(source.getParent()))));
        } else if (name.equals(HARNESS + "pom.xml") && isHeldBack(name)) { // It is now a day like any other.
            Path usual = checkout.days().get(1);
            Files.writeString(
                    target,
                    Files.readString(usual.resolve("pom.xml")).replace(Checkout.name(usual), HARNESS.replace("/", "")));
        } else if (name.equals("pom.xml")) {
            Files.writeString(target, withoutMissingModules(Files.readString(source), names));
        } else if (name.equals(".gitignore")) { // A student hands their agent in by committing it.
            Files.writeString(
                    target, Files.readString(source).replaceAll("(?m)^# Your own agent.*\\R/my-agent/\\R+", ""));
        } else {
            Files.copy(source, target, StandardCopyOption.COPY_ATTRIBUTES);
        }
    }

    private static String withoutMissingModules(String pom, Set<String> names) {
        return Pattern.compile(" *<module>((?!my-agent).*)</module>\\R")
                .matcher(pom)
                .replaceAll(module -> names.contains(module.group(1) + "/pom.xml") ? "$0" : "");
    }

    /** Plays each day that is held back, on its own scenarios and on the next day's. */
    public void storeRuns(Path folder, Consumer<String> say) throws Stop, IOException, InterruptedException {
        List<Path> days = checkout.days().stream()
                .filter(day -> Checkout.number(day) > released && Checkout.hasAnswers(day))
                .toList();
        Parallel.map(days, Runtime.getRuntime().availableProcessors() + 1, day -> {
            int number = Checkout.number(day);
            say.accept("Storing the runs of day " + number + "…");
            for (String scenario : scenariosOf(number)) {
                if (Files.notExists(folder.resolve("recorded-fixtures").resolve(scenario))) {
                    continue; // Git does not track it.
                }
                Playing playing = Playing.ofDay(checkout, number, scenario, Playing.DEFAULT_LIMIT);
                Files.writeString(
                        folder.resolve("recorded-fixtures").resolve(StoredRun.pathOf(number, scenario)),
                        StoredRun.text(playing));
            }
            return day;
        });
    }

    private List<String> scenariosOf(int day) throws IOException {
        List<String> scenarios = new ArrayList<>(Day.of(day).scenarios());
        if (day < checkout.days().size()) {
            scenarios.add(Day.of(day + 1).scenario());
        }
        return scenarios;
    }

    private Edition editionOf(String name) throws IOException {
        List<Edition> all = Edition.all(checkout);
        return all.get(name.startsWith(Edition.CHINESE) ? all.size() - 1 : 0);
    }

    private String notice(Edition edition) {
        return "> "
                + edition.say(
                        "**This is a handout.** It holds back the agents, their tests and the answers from day %s on.",
                        released + 1)
                + "\n> "
                + edition.say(
                        "Where a day has no `TinyAgent.java`, its demos and `try` show stored runs. Commit your `my-agent/`.");
    }
}

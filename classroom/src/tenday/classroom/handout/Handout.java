package tenday.classroom.handout;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.classroom.Checkout;
import tenday.run.Stop;

/**
 * Writes a copy of the course from which the answers are left out.
 *
 * @param released the last day whose answers stay in, or 0
 */
public record Handout(Checkout checkout, int released) {
    // A list of what goes in, so that no stray file of the instructor's does.
    private static final Pattern PARTS = Pattern.compile(
            "README\\.md|LICENSE|jbang(\\.cmd)?|jbang-catalog\\.json|pom\\.xml|\\.(gitignore|gitattributes|env\\.example|mvn)"
                    + "|docs|classroom|recorded-fixtures|day\\d\\d-.*");
    private static final Pattern NEVER = Pattern.compile(
            "(.*/)?target/.*|.*\\.attempt-.*|(?!classroom/web/).*walkthrough\\.html|[^/]+/(\\.env|eval-results[^/]*)|docs/instructors\\.md"
                    + "|(classroom|recorded-fixtures/recorder)/test/.*");
    private static final Pattern ANSWER =
            Pattern.compile("day\\d\\d-[^/]+/(TinyAgent\\.java|(.*/)?solution(/.*|\\.sh))");
    private static final Pattern OF_A_DAY = Pattern.compile("(?:recorded-fixtures/stages/)?day(\\d\\d)-.*");

    public void write(Path folder) throws Stop, IOException {
        Checkout.requireNewOrEmpty(folder);
        if (released > 0) {
            Checkout.tinyAgentOf(checkout.day("" + released));
        }
        Set<String> names = new TreeSet<>();
        for (Path part : Checkout.list(checkout.root())) {
            for (Path file : PARTS.matcher(Checkout.name(part)).matches() ? Checkout.files(part) : List.<Path>of()) {
                if (isIncluded(file)) {
                    names.add(checkout.relative(file));
                }
            }
        }
        for (String name : names) {
            copy(name, folder.resolve(name), names);
        }
        Files.copy(
                checkout.root().resolve("classroom/github-classroom.yml"),
                Files.createDirectories(folder.resolve(".github/workflows")).resolve("classroom.yml"));
    }

    private boolean isIncluded(Path file) throws IOException {
        String name = checkout.relative(file);
        if (NEVER.matcher(name).matches()) {
            return false;
        }
        boolean testsAnAnswer =
                name.matches(".*/test/.*\\.java") && Files.readString(file).contains("TinyAgent");
        return !(isHeldBack(name) && (ANSWER.matcher(name).matches() || testsAnAnswer));
    }

    private boolean isHeldBack(String name) {
        Matcher day = OF_A_DAY.matcher(name);
        return day.matches() && Integer.parseInt(day.group(1)) > released;
    }

    private void copy(String name, Path target, Set<String> names) throws IOException {
        Path source = checkout.root().resolve(name);
        Files.createDirectories(requireNonNull(target.toAbsolutePath().getParent()));
        Path starter = source.resolveSibling(".starter").resolve(source.getFileName());
        if (name.matches("(docs/|day[^/]+/|recorded-fixtures/stages/)?[^/]+\\.md")) {
            String text = Files.readString(source).replace("\r", "");
            text = PageWithoutAnswers.withoutDeadLinks(
                    isHeldBack(name) ? PageWithoutAnswers.of(text) : text, name, names);
            Files.writeString(
                    target, name.equals("README.md") ? text.replaceFirst("\n\n", "\n\n" + notice() + "\n\n") : text);
        } else if (name.equals("pom.xml")) {
            Files.writeString(target, Files.readString(source).replaceAll(" *<module>bench</module>\\R", ""));
        } else if (name.equals(".gitignore")) { // A student hands their agent in by committing it.
            Files.writeString(
                    target, Files.readString(source).replaceAll("(?m)^# Your own agent.*\\R/my-agent/\\R+", ""));
        } else { // The instructor may have done an exercise.
            Files.copy(Files.exists(starter) ? starter : source, target, StandardCopyOption.COPY_ATTRIBUTES);
        }
    }

    private String notice() {
        return "> **This is a handout.** It holds back the one-file agents, the solutions and the answers"
                + (released == 0 ? "" : " from day " + (released + 1) + " on")
                + ".\n> Where a day has no `TinyAgent.java`, `try` plays its `Agent.java`. Commit your `my-agent/`.";
    }
}

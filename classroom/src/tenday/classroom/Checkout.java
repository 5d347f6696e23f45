package tenday.classroom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.replay.JBangLock;
import tenday.run.Stop;

/** A clone of the course. */
public record Checkout(Path root) {
    public static final int FIRST_DAY_WITH_A_GATE = 6;

    public static Checkout around(Path folder) throws IOException {
        for (Path at = folder.toRealPath(); at != null; at = at.getParent()) {
            if (Files.exists(at.resolve("classroom/Course.java"))) {
                return new Checkout(at);
            }
        }
        throw new IOException("Run this inside a clone of the course.");
    }

    /** The day folders, in order. */
    public List<Path> days() throws IOException {
        return list(root).stream()
                .filter(folder -> name(folder).matches("day\\d\\d-.*") && Files.exists(folder.resolve("Agent.java")))
                .toList();
    }

    /** The README, each lesson with the pages beside it, and the docs. */
    public List<Path> pages() throws IOException {
        Set<Path> pages = new LinkedHashSet<>(List.of(root.resolve("README.md")));
        for (Path day : days()) {
            pages.add(day.resolve("README.md"));
            pages.addAll(list(day));
        }
        pages.addAll(list(root.resolve("docs")));
        return pages.stream().filter(page -> page.toString().endsWith(".md")).toList();
    }

    public static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    /** Takes "4", "day04" or the folder's name. */
    public Path day(String wanted) throws Stop, IOException {
        List<Path> days = days();
        String number = wanted.replaceFirst("^(?:day)?0*(\\d+)(-.*)?$", "$1");
        return days.stream()
                .filter(day -> String.valueOf(number(day)).equals(number))
                .findFirst()
                .orElseThrow(() -> Stop.usage(
                        "There is no day " + wanted + " here. Give a number from 1 to " + days.size() + "."));
    }

    public static int number(Path day) {
        return Integer.parseInt(name(day).substring("day".length(), "dayNN".length()));
    }

    /** The scenario that a day plays when none is named. */
    public static String demoOf(Path day) throws IOException {
        return find("launch\\(\"(.*?)\"", day.resolve("Agent.java"));
    }

    /** The scenario that the day's page on the full track opens with, to show the day before failing. */
    public static String contrastOf(Path day) throws IOException {
        return find("--demo (day\\d\\d/[\\w-]+)", fullTrackPageOf(day));
    }

    /** The page that the lesson links to for it. */
    public static Path fullTrackPageOf(Path day) throws IOException {
        return day.resolve(find("]\\(([^)]*full-track[^)#]*\\.md)", day.resolve("README.md")))
                .normalize();
    }

    private static String find(String regex, Path file) throws IOException {
        return Pattern.compile(regex)
                .matcher(Files.readString(file))
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElseThrow(() -> new IOException(file + " is not as the course wrote it. Restore it with git."));
    }

    /** The day's one-file agent. A handout may have held it back. */
    public static Path tinyAgentOf(Path day) throws Stop {
        if (!hasAnswers(day)) {
            throw Stop.usage(
                    "This handout does not have day " + number(day) + "'s answers. Your instructor can release them.");
        }
        return day.resolve("TinyAgent.java");
    }

    public static boolean hasAnswers(Path day) {
        return Files.exists(day.resolve("TinyAgent.java"));
    }

    /** Has JBang build the day, and returns all that it needs to run. */
    public String classPath(Path day) throws IOException, InterruptedException {
        String jbang = root.resolve("jbang").toString();
        String script = day.resolve("Agent.java").toString();
        JBangLock.during(Program.bash(root, jbang, "build", script)::output);
        return Program.bash(root, jbang, "--quiet", "info", "classpath", script)
                .output()
                .strip();
    }

    /** A style sheet, script or template of the pages. A browser drops carriage returns before it checks a script's hash. */
    public String web(String file) throws IOException {
        return Files.readString(root.resolve("classroom/web").resolve(file)).replace("\r", "");
    }

    public String relative(Path path) {
        return root.relativize(path).toString().replace('\\', '/');
    }

    public static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    public static void requireNewOrEmpty(Path folder) throws Stop, IOException {
        if (Files.exists(folder) && !(Files.isDirectory(folder) && list(folder).isEmpty())) {
            throw Stop.usage(folder + " already holds something. Name a new or empty folder.");
        }
    }

    /** Every file at or below this path, if there is one. */
    public static List<Path> files(Path top) throws IOException {
        try (Stream<Path> all = Files.exists(top) ? Files.walk(top) : Stream.empty()) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }
}

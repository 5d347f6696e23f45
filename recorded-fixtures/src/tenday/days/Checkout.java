package tenday.days;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tenday.run.Stop;

/** A clone of the course. */
public record Checkout(Path root) {
    public static final String BACK_TO_MAIN =
            "For the later days, run git switch main. That leaves my-agent/ as it is.";

    private static final List<String> EXTRAS =
            List.of("streaming", "steering", "skills", "mcp", "planning", "memory", "parallel", "editor");
    // JBang takes seconds to say where a script's classes are, and a site plays each day several times.
    private static final Map<Path, AgentProgram> BUILT = new ConcurrentHashMap<>();

    /** The one that our ./jbang names, or else the one that the current folder is in. */
    public static Checkout find(Map<String, String> environment) throws Stop {
        try {
            return around(Path.of(environment.getOrDefault("TENDAY_COURSE", "")));
        } catch (IOException e) {
            throw Stop.usage("Cannot find the course. Start this through its ./jbang, or from inside its folder.");
        }
    }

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

    /** The names of the lessons that follow day 10. An early tag lacks them, and so may a handout. */
    public List<String> extras() {
        return EXTRAS.stream().filter(name -> Files.exists(fileOfExtra(name))).toList();
    }

    /** Such as extras/mcp/Mcp.java. */
    public Path fileOfExtra(String name) {
        return root.resolve("extras")
                .resolve(name)
                .resolve(Character.toUpperCase(name.charAt(0)) + name.substring(1) + ".java");
    }

    /** The README, each lesson, and the docs. */
    public List<Path> pages() throws IOException {
        Set<Path> pages = new LinkedHashSet<>(List.of(root.resolve("README.md")));
        for (Path day : days()) {
            pages.add(day.resolve("README.md"));
        }
        if (!extras().isEmpty()) {
            pages.add(root.resolve("extras/README.md"));
        }
        extras().forEach(name -> pages.add(fileOfExtra(name).resolveSibling("README.md")));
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
                .orElseThrow(() -> noSuchDay(wanted, number, days.size()));
    }

    private Stop noSuchDay(String wanted, String number, int last) {
        if (EXTRAS.contains(wanted)) {
            return Stop.usage(
                    extras().contains(wanted)
                            ? wanted + " is an extra, and this command takes only a day."
                            : "The extras come with day 10's answers, and are not in this copy of the course.");
        }
        boolean comesLater = number.matches("\\d{1,2}")
                && Integer.parseInt(number) > last
                && Integer.parseInt(number) <= Day.OF_THE_HARNESS;
        return Stop.usage("There is no day " + wanted + " here. "
                + (comesLater
                        ? "This is the course as it stands after day " + last + ". " + BACK_TO_MAIN
                        : "Give a number from 1 to " + last
                                + (extras().isEmpty() ? "." : ", or an extra: " + String.join(", ", extras()) + ".")));
    }

    public static int number(Path day) {
        return Integer.parseInt(name(day).substring("day".length(), "dayNN".length()));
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

    /** The day's one-file agent, built. */
    public AgentProgram tinyAgent(int day) throws Stop, IOException, InterruptedException {
        return built(tinyAgentOf(day(String.valueOf(day))));
    }

    /** An early tag lacks it, and so may a handout. */
    public boolean hasHarness() {
        return Files.isDirectory(root.resolve("day10-full-harness/src"));
    }

    /** The full harness, built. */
    public AgentProgram harness() throws Stop, IOException, InterruptedException {
        if (!hasHarness()) {
            throw Stop.usage(
                    "That needs the full harness, which comes with day 10 and is not in this copy of the course.");
        }
        return built(root.resolve("day10-full-harness/Agent.java"));
    }

    private AgentProgram built(Path script) throws Stop, IOException, InterruptedException {
        AgentProgram agent = BUILT.get(script);
        if (agent == null) {
            agent = AgentProgram.ofFile(this, script);
            BUILT.put(script, agent);
        }
        return agent;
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

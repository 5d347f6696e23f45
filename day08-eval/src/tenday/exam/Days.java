package tenday.exam;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tenday.commands.Word;
import tenday.files.FileNames;
import tenday.replay.JBangLock;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Keys;
import tenday.setup.Processes;
import tenday.shell.Command;
import tenday.shell.LocalShell;
import tenday.text.Text;

/** The days in a clone of the course. They are run as processes, so any day can examine any other. */
public record Days(Path root, Map<String, String> environment) {
    private static final Duration BUILD_LIMIT = Duration.ofMinutes(10);

    /** A built day, and the options that its --help lists. */
    public record Day(String name, List<Path> classPath, String java, Set<String> options, Track track) {
        public Day(String name, List<Path> classPath, String java, Set<String> options) {
            this(name, classPath, java, options, Track.FULL);
        }

        /** With those of the wanted options that this day has. */
        public Examinee with(Map<String, String> wanted) {
            Stream<String> given = new TreeMap<>(wanted)
                    .entrySet().stream()
                            .filter(option -> options.contains(option.getKey()))
                            .map(option ->
                                    option.getKey() + (option.getValue().isEmpty() ? "" : "=" + option.getValue()));
            String line = (java + " " + Word.quote(given.toList())).strip();
            // Both get the task on standard input. The one-file agent takes it only as an argument.
            return track == Track.FULL
                    ? new Examinee(name, line + " -", classPath)
                    : new Examinee(name + " tiny", "{ " + line + " \"$(cat)\"; }", classPath);
        }
    }

    public static Days find(Map<String, String> environment) throws Stop {
        return around(environment)
                .orElseThrow(() -> Stop.usage(
                        "Cannot find the course. Start this through its ./jbang, or from inside its folder."));
    }

    public static Optional<Days> around(Map<String, String> environment) {
        Stream<Path> told = Stream.ofNullable(environment.get("TENDAY_COURSE")).map(Path::of);
        return Stream.concat(told, Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent))
                .filter(folder -> Files.isDirectory(folder.resolve("recorded-fixtures")))
                .findFirst()
                .map(root -> new Days(root, environment));
    }

    /** Every day's script of this name, in order. */
    public List<Path> scripts(String name) throws IOException {
        try (Stream<Path> folders = Files.list(root)) {
            return folders.filter(folder -> nameOf(folder).matches("day\\d\\d"))
                    .map(folder -> folder.resolve(name))
                    .filter(Files::exists)
                    .sorted()
                    .toList();
        }
    }

    /** "day03", for its folder or for a script in it. */
    public String nameOf(Path path) {
        return root.relativize(path).toString().replaceFirst("-.*", "");
    }

    /** Takes "3", "day03" or the folder's name. */
    public Path agent(String wanted) throws Stop, IOException {
        String name = wanted.replaceFirst("^(?:day)?0*(\\d+).*", "$1");
        List<Path> agents = scripts("Agent.java");
        return agents.stream()
                .filter(agent -> nameOf(agent).replaceFirst("day0?", "").equals(name))
                .findFirst()
                .orElseThrow(() -> Stop.usage("There is no day " + wanted + ". Choose from "
                        + agents.stream().map(this::nameOf).toList() + "."));
    }

    /** JBang builds it once. Each trial then starts Java directly, which is quicker and needs nothing writable. */
    public Day build(Path agent) throws Stop, IOException, InterruptedException {
        compile(agent);
        String classPath =
                output(jbang("--quiet info classpath", agent) + " 2>/dev/null").strip();
        String launcher =
                Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Track track = agent.endsWith(Track.TINY.script()) ? Track.TINY : Track.FULL;
        String quoting =
                "-Djdk.lang.Process.allowAmbiguousCommands=" + (track == Track.FULL); // As the script asks JBang.
        String java = Word.quote(List.of(
                launcher, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", quoting, "-cp", classPath, track.mainClass));
        Set<String> options = Pattern.compile("--[a-z-]+")
                .matcher(output(java + " --help || [ $? = 2 ]")) // The one-file agent prints its usage as an error.
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
        return new Day(
                nameOf(agent),
                Stream.of(classPath.split(File.pathSeparator)).map(Path::of).toList(),
                java,
                options,
                track);
    }

    /** Puts the script in JBang's cache. After that, any number of processes can start it at once. */
    public void compile(Path script) throws Stop, IOException, InterruptedException {
        JBangLock.during(() -> output(jbang("build", script)));
    }

    private String jbang(String action, Path script) {
        return Word.quote(FileNames.spell(root.resolve("jbang"))) + " " + action + " "
                + Word.quote(FileNames.spell(script));
    }

    private String output(String command) throws Stop, IOException, InterruptedException {
        Command ran = Command.run(
                new LocalShell(new Processes(root, environment, Keys.NONE)), command, BUILD_LIMIT, new Tail());
        if (!Desk.passed(ran)) {
            throw new Stop(Ending.failed(
                    "build_failed", "This failed: " + command + "\n" + Text.shorten(ran.output(), 2_000)));
        }
        return ran.output();
    }
}

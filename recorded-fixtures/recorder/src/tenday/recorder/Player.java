package tenday.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import tenday.replay.TempFolder;
import tenday.run.Stop;
import tenday.settings.Keys;
import tenday.setup.BashProgram;
import tenday.setup.Launcher;
import tenday.text.Json;

/**
 * Plays a scenario as a demo, in a process of its own, so that recording and replay meet the very same conditions.
 *
 * @param agent the command that starts the day's agent
 * @param tiny whether that command is Course.java's try, with the one-file agent
 */
public record Player(Path scenario, List<String> agent, Map<String, String> environment, boolean tiny) {
    static final String FAILED_TRY = "a failed try";
    private static final String TRY_SECONDS = "3600"; // A model on a laptop is slow.

    public Player(Path scenario, List<String> agent, Map<String, String> environment) {
        this(scenario, agent, environment, false);
    }

    /** @param ending the name of how it ended */
    record Played(String ending, String output) {}

    public static Player of(String name, int day, Map<String, String> environment, Keys keys) throws Stop, IOException {
        return of(name, day, false, environment, keys);
    }

    public static Player of(String name, int day, boolean tiny, Map<String, String> environment, Keys keys)
            throws Stop, IOException {
        Path course = Stream.concat(
                        Stream.ofNullable(environment.get("TENDAY_COURSE")).map(Path::of),
                        Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent))
                .filter(folder -> Files.isDirectory(folder.resolve("recorded-fixtures")))
                .findFirst()
                .orElseThrow(() -> Stop.usage(
                        "Cannot find the course. Start this through its ./jbang, or from inside its folder."));
        Path scenario = Stream.of(
                        Path.of(name), course.resolve("recorded-fixtures").resolve(name))
                .filter(folder -> Files.isRegularFile(folder.resolve("scenario.json")))
                .findFirst()
                .orElseThrow(() -> Stop.usage(
                        "There is no scenario.json for " + name + ". docs/formats.md says how to write one."))
                .toRealPath();
        String prefix = (day > 0
                        ? String.format(Locale.ROOT, "day%02d", day)
                        : requireNonNull(scenario.getParent()).getFileName())
                + "-";
        try (Stream<Path> folders = Files.list(course)) {
            Path script = folders.filter(
                            folder -> String.valueOf(folder.getFileName()).startsWith(prefix))
                    .map(folder -> folder.resolve("Agent.java"))
                    .filter(Files::exists)
                    .findFirst()
                    .orElseThrow(() -> Stop.usage("Say with --day which of the course's days plays " + name + "."));
            Map<String, String> withoutKeys = new HashMap<>(environment);
            withoutKeys
                    .entrySet()
                    .removeIf(variable -> variable.getKey().startsWith("AGENT_") || keys.occurIn(variable.getValue()));
            String jbang = course.resolve("jbang").toString();
            List<String> agent = tiny
                    ? List.of(
                            jbang,
                            course.resolve("classroom/Course.java").toString(),
                            "try",
                            prefix.replace("-", ""),
                            "--timeout",
                            TRY_SECONDS)
                    : List.of(jbang, script.toString());
            return new Player(scenario, BashProgram.find(environment).command(agent), withoutKeys, tiny);
        }
    }

    /** Plays a copy of the scenario that has this description and these mappings. */
    Played play(JsonNode description, Map<String, JsonNode> mappings) throws IOException, InterruptedException {
        try (TempFolder copy = TempFolder.create()) {
            FixtureFiles.write(copy.copyFrom(scenario), description, mappings);
            Path log = copy.path().resolve("log");
            var builder = new ProcessBuilder(new ArrayList<>(agent))
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            builder.command().addAll(List.of("--demo", copy.path().toString()));
            builder.environment().clear();
            builder.environment().putAll(environment);
            Path ending = Files.createFile(copy.path().resolve("ending"));
            builder.environment().put(Launcher.ENDING_FILE, ending.toString());
            Process process = builder.start();
            try {
                process.getOutputStream().close();
                int exitCode = process.waitFor();
                String output = new String(Files.readAllBytes(log), UTF_8)
                        .replaceAll("(?m)^(\\[jbang]|Demo /|Try next: ).*\n", "");
                if (tiny) { // It is judged by its exit code and the scenario's check, and its endings have no names.
                    return new Played(exitCode == 0 ? description.path("expect").asText() : FAILED_TRY, output.strip());
                }
                return new Played(
                        Json.parse(Files.readString(ending)).path("stop").asText("usage"), output.strip());
            } finally {
                process.destroy();
            }
        }
    }
}

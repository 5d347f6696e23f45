package tenday.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tenday.console.Console;
import tenday.console.Screen;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.play.Narration;
import tenday.play.Playing;
import tenday.process.Program;
import tenday.process.TempFolder;
import tenday.run.Stop;
import tenday.text.Json;
import tenday.text.Keys;

/** Plays a scenario just as its demo does, so that recording and replay meet the very same conditions. */
public record Player(Path scenario, Agent kind, AgentProgram agent, Day day, Map<String, String> environment) {
    static final String FAILED_TRY = "a failed try";
    private static final Duration LIMIT = Duration.ofHours(1); // A model on a laptop is slow.

    public enum Agent {
        TINY,
        HARNESS
    }

    /** @param ending the name of how it ended */
    record Played(String ending, String output) {}

    /** With day 0, the scenario's folder says which day it is. With no kinds, it is what that day's Agent.java starts. */
    public static List<Player> of(String name, int day, List<Agent> kinds, Map<String, String> environment)
            throws Stop, IOException, InterruptedException {
        Checkout course = Checkout.find(environment);
        Path scenario = Stream.of(
                        Path.of(name),
                        course.root().resolve("recorded-fixtures").resolve(name))
                .filter(folder -> Files.isRegularFile(folder.resolve("scenario.json")))
                .findFirst()
                .orElseThrow(() -> Stop.usage(
                        "There is no scenario.json for " + name + ". docs/formats.md says how to write one."))
                .toRealPath();
        String parent = Checkout.name(requireNonNull(scenario.getParent()));
        if (day == 0 && !parent.matches("day\\d\\d")) {
            throw Stop.usage("Say with --day which of the course's days plays " + name + ".");
        }
        int number = Checkout.number(course.day(day == 0 ? parent : String.valueOf(day)));
        Agent usual = number == Day.OF_THE_HARNESS ? Agent.HARNESS : Agent.TINY;
        List<Player> players = new ArrayList<>();
        for (Agent kind : kinds.isEmpty() ? List.of(usual) : kinds) {
            AgentProgram agent = kind == Agent.HARNESS ? course.harness() : course.tinyAgent(number);
            players.add(new Player(scenario, kind, agent, Day.of(number), environment));
        }
        return players;
    }

    /** Plays a copy of the scenario that has this description and these mappings. */
    Played play(JsonNode description, Map<String, JsonNode> mappings) throws IOException, InterruptedException {
        try (TempFolder copy = TempFolder.create()) {
            FixtureFiles.write(copy.copyFrom(scenario), description, mappings);
            return kind == Agent.HARNESS ? playHarness(copy.path()) : playOneFile(copy.path());
        }
    }

    private Played playHarness(Path copy) throws IOException, InterruptedException {
        Program.Ran ran = agent.in(copy, List.of("--demo", copy.toString(), "--json"), Map.of())
                .within(LIMIT)
                .run();
        JsonNode ending = Json.parse(ran.out());
        String story = ran.err().replaceAll("(?m)^(Demo /|Try next: ).*\n", "");
        return new Played(
                ending.path("stop").asText("usage"),
                (story + ending.path("text").asText()).strip());
    }

    /** It is judged by its exit code and the scenario's check, since its endings have no names. */
    private Played playOneFile(Path copy) throws IOException, InterruptedException {
        Playing playing = Playing.of(agent, day::arguments, copy.toString(), LIMIT);
        ByteArrayOutputStream story = new ByteArrayOutputStream();
        Screen screen = new Screen(new PrintStream(story, true, UTF_8), false, Keys.NONE);
        new Narration(new Console(screen, screen)).tell(playing);
        return new Played(nameOfEnding(playing), story.toString(UTF_8).strip());
    }

    private static String nameOfEnding(Playing playing) {
        if (playing.fault().isEmpty()) {
            return playing.scenario().expect();
        } else if (!playing.mismatch().isEmpty() || !playing.wrongFiles().isEmpty()) {
            return FAILED_TRY;
        }
        return switch (playing.ending().exitCode()) {
            case 0 -> "done";
            case 3 -> "limit";
            default -> FAILED_TRY;
        };
    }
}

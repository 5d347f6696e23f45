package tenday.days;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tenday.replay.Catalog;
import tenday.text.Json;

/**
 * What the course's tools need to know about a day's TinyAgent.java. It is kept in recorded-fixtures/dayNN/day.json.
 *
 * @param scenario the one that the lesson explains, and that the day before fails
 * @param javaWork one in which the agent mends a Java project, if the day has that
 * @param options the earlier days' too
 */
public record Day(int number, String scenario, Optional<String> javaWork, List<Option> options) {
    /** This day's Agent.java starts the full harness. */
    public static final int OF_THE_HARNESS = 10;

    /** The scenario that the full harness plays when none is named. */
    public static final String HARNESS_DEMO = "day10/daily-work";

    public static final int FIRST_WITH_A_GATE = 6;
    public static final int FIRST_WITH_A_SANDBOX = 9;

    /** The value is what --help calls it, and is empty if the option takes none. */
    public record Option(String name, String value, String help) {}

    public static Day of(int number) throws IOException {
        String file = idOf(number) + "/day.json";
        JsonNode json = Json.parse(Catalog.text(file).orElse(""));
        if (json.path("version").asInt() != 1) {
            throw new IOException("recorded-fixtures/" + file + " is missing or damaged. Restore it with git.");
        }
        List<Option> options =
                new ArrayList<>(number == 1 ? List.of() : of(number - 1).options());
        for (JsonNode option : json.path("new_options")) {
            options.add(new Option(
                    option.path("name").asText(),
                    option.path("value").asText(),
                    option.path("help").asText()));
        }
        return new Day(
                number,
                json.path("scenario").asText(),
                Optional.ofNullable(json.path("java_work").textValue()),
                List.copyOf(options));
    }

    /** Such as "day04". */
    public static String idOf(int number) {
        return String.format(Locale.ROOT, "day%02d", number);
    }

    /** All those of this day that its TinyAgent.java can play. */
    public List<String> scenarios() throws IOException {
        List<String> scenarios = new ArrayList<>();
        for (String name : Catalog.names()) {
            if (name.startsWith(idOf(number) + "/") && !Catalog.scenario(name).needsHarness()) {
                scenarios.add(name);
            }
        }
        return scenarios;
    }

    public Optional<Option> option(String name) {
        return options.stream().filter(option -> option.name().equals(name)).findFirst();
    }

    /** Those of the wanted options that this day has, as arguments. */
    public List<String> arguments(Map<String, String> wanted) {
        Map<String, String> known = new HashMap<>(wanted);
        known.keySet().removeIf(name -> option(name).isEmpty());
        return AgentProgram.arguments(known);
    }
}

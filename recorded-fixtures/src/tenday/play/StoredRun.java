package tenday.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.replay.Catalog;
import tenday.replay.Replay;
import tenday.replay.Scenario;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Json;

/** A playing as a file beside its scenario, which a handout shows in place of an agent that it holds back. */
public final class StoredRun {
    private StoredRun() {}

    /** Its path among the scenarios. */
    public static String pathOf(int day, String scenario) {
        return scenario + "/run-" + Day.idOf(day) + ".json";
    }

    public static String text(Playing playing) {
        ObjectNode json = Json.object()
                .put("version", 1)
                .put("agent", playing.agent())
                .put("mismatch", playing.mismatch())
                .put("wrong_files", playing.wrongFiles())
                .put("escapes", playing.escapes());
        json.set(
                "ending",
                playing.ending().toJson().put("exit_code", playing.ending().exitCode()));
        ArrayNode exchanges = json.putArray("exchanges");
        for (Replay.Exchange exchange : playing.exchanges()) {
            ObjectNode stored = exchanges.addObject().set("request", exchange.request());
            if (!exchange.response().isMissingNode()) {
                stored.set("response", exchange.response());
            }
        }
        return json + "\n";
    }

    /** From the scenarios that travel with the code. */
    public static Playing read(int day, String scenario) throws Stop, IOException {
        return parse(day, Catalog.text(pathOf(day, scenario)), Catalog.text(scenario + "/scenario.json"));
    }

    static Playing read(Checkout handout, int day, String scenario) throws Stop, IOException {
        Path fixtures = handout.root().resolve("recorded-fixtures");
        return parse(
                day,
                textOf(fixtures.resolve(pathOf(day, scenario))),
                textOf(fixtures.resolve(scenario + "/scenario.json")));
    }

    private static Optional<String> textOf(Path file) throws IOException {
        return Files.isRegularFile(file) ? Optional.of(Files.readString(file)) : Optional.empty();
    }

    private static Playing parse(int day, Optional<String> run, Optional<String> scenario) throws Stop, IOException {
        JsonNode json = Json.parse(run.orElse(""));
        if (json.path("version").asInt() != 1 || scenario.isEmpty()) {
            throw Stop.usage("This handout holds day " + day + "'s agent back, and has no stored run of that scenario."
                    + " Play it with your own: ./jbang classroom/Course.java try " + day
                    + " --file my-agent/MyAgent.java --demo NAME");
        }
        JsonNode ending = json.path("ending");
        return new Playing(
                "A stored run of " + json.path("agent").asText(),
                Scenario.parse(scenario.get().getBytes(UTF_8), "scenario.json"),
                json.path("exchanges")
                        .valueStream()
                        .map(exchange -> new Replay.Exchange(exchange.path("request"), exchange.path("response")))
                        .toList(),
                new Ending(
                        ending.path("stop").asText(),
                        ending.path("exit_code").asInt(),
                        ending.path("text").asText(),
                        null),
                json.path("mismatch").asText(),
                json.path("wrong_files").asText(),
                json.path("escapes").asText());
    }
}

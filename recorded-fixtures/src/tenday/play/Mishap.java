package tenday.play;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.text.Json;

/**
 * A row of the ladder: a scenario in a folder named "NN-what-happens".
 *
 * @param day the day from which on an agent should pass it
 * @param about what happens, in a sentence
 */
public record Mishap(Path folder, int day, String about) {
    // It is there for the agents that hang, and no run that passes comes near it.
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);

    public static List<Mishap> all(Checkout checkout) throws IOException {
        List<Mishap> all = new ArrayList<>();
        for (Path folder : Checkout.list(checkout.root().resolve("recorded-fixtures/ladder"))) {
            if (Files.isDirectory(folder)) {
                JsonNode scenario = Json.parse(Files.readString(folder.resolve("scenario.json")));
                all.add(new Mishap(
                        folder,
                        scenario.path("won_on_day").asInt(),
                        scenario.path("about").asText()));
            }
        }
        return all;
    }

    /** As --only takes it. */
    public String name() {
        return Checkout.name(folder).replaceFirst("^\\d+-", "");
    }

    public String title() {
        return name().replace('-', ' ');
    }

    public Playing play(AgentProgram agent, Playing.Arguments arguments) throws IOException, InterruptedException {
        return Playing.of(agent, arguments, folder.toString(), TIME_LIMIT);
    }
}

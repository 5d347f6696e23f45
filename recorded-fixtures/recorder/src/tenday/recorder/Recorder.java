package tenday.recorder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import tenday.console.Console;
import tenday.http.Endpoint;
import tenday.http.ProviderException;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Json;
import tenday.text.Keys;
import tenday.text.Text;
import tenday.text.UserText;

/** One live run, then two for each agent: to learn which results are steady, and to prove the fixture. Only then is anything replaced. */
public record Recorder(Endpoint endpoint, Keys keys, String server, boolean anyEnding, Clock clock, Console console) {

    /** The first player talks to the model. The recording has to play for all of them. */
    public void record(List<Player> players) throws Stop, IOException, InterruptedException {
        Player player = players.get(0);
        if (!(Json.parse(UserText.read(player.scenario().resolve("scenario.json")))
                instanceof ObjectNode description)) {
            throw Stop.usage(player.scenario().resolve("scenario.json") + " is not a JSON object. Mend it first.");
        }
        Scrubber scrubber =
                new Scrubber(keys, player.environment().getOrDefault("HOME", System.getProperty("user.home")));
        description.set("origin", scrubber.clean(origin(player)));

        List<Exchange> live;
        try (RecordingProxy proxy = new RecordingProxy(this::ask)) {
            Player.Played played = player.play(description, proxy.mapping());
            console.remark(played.output());
            live = proxy.exchanges();
            if (played.ending()
                            .matches("usage|provider_error|circuit_open|replay_mismatch|interrupted|"
                                    + Player.FAILED_TRY)
                    || live.isEmpty()) {
                throw unchanged("The run ended with " + played.ending() + ". Its output says why.");
            } else if (!anyEnding
                    && !played.ending().equals(description.path("expect").asText())) {
                throw unchanged("The run ended with " + played.ending()
                        + ", not as the scenario expects. Try again, or add --any-ending.");
            }
            description.put("expect", played.ending());
        }
        if (live.stream()
                .anyMatch(exchange -> exchange.status() == 200
                        && !scrubber.clean(exchange.response()).equals(exchange.response()))) {
            console.notice(
                    "warning",
                    "The model repeated a key, an account or a local path. That is taken out, so the fixture is labelled scripted.");
            description.putObject("origin").put("kind", "scripted");
        }

        List<List<Exchange>> repeats = new ArrayList<>();
        for (Player each : players) {
            repeats.add(repeat(live, scrubber, each, description));
        }
        Map<String, JsonNode> stubs =
                new Stubs(description.path("task").asText(), scrubber, localWords(player)).of(live, repeats);
        for (Player each : players) {
            Player.Played replayed = each.play(description, stubs);
            if (!replayed.ending().equals(description.path("expect").asText())) {
                console.remark(replayed.output());
                throw unchanged("The recording does not replay: it ended with " + replayed.ending()
                        + ". Take what varies out of the scenario.");
            }
        }
        FixtureFiles.write(player.scenario(), description, stubs);
        console.title("Recorded and replayed " + Text.count(stubs.size(), "request")
                + ". If a lesson shows it, run ./jbang classroom/Course.java refresh");
    }

    /** Always in one piece, so that every day can play the result. */
    private Exchange ask(ObjectNode request) throws InterruptedException {
        try {
            var response = endpoint.exchange(request.deepCopy().remove(List.of("model", "stream", "stream_options")));
            JsonNode body = Json.parse(response.body());
            return body.isObject()
                    ? new Exchange(request, response.statusCode(), Scrubber.essentials(body))
                    : failed(request, endpoint.failure(response));
        } catch (ProviderException unanswered) {
            return failed(request, unanswered);
        }
    }

    private static Exchange failed(ObjectNode request, ProviderException failure) {
        return new Exchange(request, 502, Json.object().put("error", failure.getMessage()));
    }

    /** Gives the same replies again, whatever the results are. */
    private static List<Exchange> repeat(List<Exchange> live, Scrubber scrubber, Player player, JsonNode description)
            throws IOException, InterruptedException {
        List<Exchange> left = new CopyOnWriteArrayList<>(live);
        RecordingProxy.Upstream recorded = request -> {
            Optional<Exchange> next = left.stream()
                    .filter(exchange -> exchange.state().equals(Exchange.strandOf(request)))
                    .findFirst();
            next.ifPresent(left::remove);
            return next.map(exchange -> new Exchange(request, exchange.status(), scrubber.clean(exchange.response())))
                    .orElse(new Exchange(request, 404, Json.object()));
        };
        try (RecordingProxy proxy = new RecordingProxy(recorded)) {
            player.play(description, proxy.mapping());
            return proxy.exchanges();
        }
    }

    /** A private host's name may be an account's. */
    private ObjectNode origin(Player player) {
        String host = endpoint.target().url().getHost();
        ObjectNode origin = Json.object()
                .put("kind", "recorded")
                .put("model", endpoint.model().replaceFirst("^([/~]|[A-Za-z]:\\\\).*[/\\\\]", ""))
                .put(
                        "server",
                        !server.isBlank()
                                ? server
                                : host.matches("api\\.(openai|anthropic|deepseek)\\.com")
                                        ? host
                                        : "an OpenAI-compatible server")
                .put("date", LocalDate.now(clock).toString())
                .put("agent", player.kind().name().toLowerCase(Locale.ROOT));
        ObjectNode sampling = endpoint.target()
                .extraBody()
                .deepCopy()
                .retain(
                        "temperature",
                        "top_p",
                        "top_k",
                        "seed",
                        "max_tokens",
                        "logit_bias",
                        "tool_choice",
                        "reasoning_effort");
        return sampling.isEmpty() ? origin : origin.set("sampling", sampling);
    }

    private static Set<String> localWords(Player player) {
        Set<String> words = new HashSet<>(Set.of(System.getProperty("user.name"), "Linux", "Darwin"));
        try {
            words.add(InetAddress.getLocalHost().getHostName());
        } catch (UnknownHostException e) {
            words.add(player.environment().getOrDefault("HOSTNAME", "localhost"));
        }
        return words;
    }

    private static Stop unchanged(String why) {
        return new Stop(Ending.failed("not_recorded", why + " Nothing was changed."));
    }
}

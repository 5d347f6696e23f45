package tenday.exam;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tenday.http.Endpoint;
import tenday.http.ProviderException;
import tenday.loop.Usage;
import tenday.process.FileNames;
import tenday.process.Quoting;
import tenday.process.TempFolder;
import tenday.results.Trial;
import tenday.results.Trial.Outcome;
import tenday.run.Stop;
import tenday.settings.Price;
import tenday.shell.Command;
import tenday.text.Json;
import tenday.text.Text;

/**
 * Runs one trial from start to finish.
 *
 * @param endpoint null if the agent finds its model by itself
 * @param variables what the agent gets in its environment besides the relay's address
 */
public record TrialRunner(
        TrialWorkspace.Hall hall,
        EvaluatedAgent agent,
        @Nullable Endpoint endpoint,
        Map<String, String> variables,
        Optional<Price> price,
        Duration limit) {
    // A confined trial may have a temporary folder of its own, at the same place or at another.
    private static final String MAKE_HOME = """
            { mkdir -p "$AGENT_HOME" && touch "$AGENT_HOME"; } 2>/dev/null || { AGENT_HOME=$TMPDIR/home; mkdir "$AGENT_HOME"; }
            """;

    // An overflow or a malformed request is the harness's own doing, so those count as wrong answers.
    private static final Set<String> PROVIDERS_FAULT =
            Set.of("auth", "quota", "rate_limit", "not_found", "server", "network");

    /** Given a folder, it writes what passed through the relay to a file in it. */
    public Trial run(EvalTask task, int number, Optional<Path> transcripts)
            throws Stop, IOException, InterruptedException {
        try (TrialWorkspace workspace = TrialWorkspace.setUp(hall, task);
                TempFolder home = TempFolder.create();
                Relay relay = endpoint == null ? null : new Relay(endpoint, hall.keys())) {
            Map<String, String> given = new TreeMap<>(variables);
            given.putAll(relay == null ? Map.of() : relay.variables());

            given.put("AGENT_HOME", FileNames.spell(home.path()));
            String exports = given.keySet().stream()
                    .map(name -> "export " + name + "=" + Quoting.quote(requireNonNull(given.get(name))) + "\n")
                    .collect(joining());

            long untouched = workspace.state();
            long start = System.nanoTime();
            Command ran = workspace.runAgent(exports + MAKE_HOME + agent.command(), agent.readable(), limit);
            double seconds = Math.round((System.nanoTime() - start) / 1e7) / 100.0;
            boolean relayed = relay != null && relay.wasUsed();
            if (relay != null && transcripts.isPresent()) {
                Path file = FileNames.resolve(
                        transcripts.get().toAbsolutePath(), "./" + task.name() + "-" + number + ".txt");
                Files.write(file, relay.transcript().getBytes(UTF_8));
            }
            if (!relayed && Set.of(126, 127).contains(ran.exitCode().orElse(0)) && !workspace.hasLongPrompt()) {
                throw Stop.usage("The agent could not be started. If trials are confined, name its files with --read.\n"
                        + end(ran.output()));
            }

            JsonNode said = report(ran);
            Optional<ProviderException> failure = relay == null ? Optional.empty() : relay.lastFailure();
            String error = failure.map(found -> found.kind().label())
                    .orElse(said.at("/error/kind").asText(""));
            Verdict verdict = grade(workspace, ran);
            if (verdict.outcome() == Outcome.FAILED && PROVIDERS_FAULT.contains(error)) {
                verdict = new Verdict(
                        Outcome.PROVIDER_FAILED, failure.map(Stop::getMessage).orElse(error));
            } else if (verdict.outcome() == Outcome.FAILED
                    && ran.exitCode().orElse(0) != 0
                    && !relayed
                    && said.path("steps").asInt() == 0
                    && workspace.state() == untouched) {
                verdict = new Verdict(
                        Outcome.NOT_MEASURED,
                        "The agent failed before it had asked the model or changed a file. Its output ended:\n"
                                + end(ran.output()));
            }
            Usage usage = relay != null && relayed ? relay.usage() : Usage.fromJson(said.path("usage"));
            Integer steps = relay != null && relayed
                    ? Integer.valueOf(relay.replies())
                    : said.has("steps") ? Integer.valueOf(said.path("steps").asInt()) : null;
            BigDecimal cost = usage.equals(Usage.NONE)
                    ? null
                    : price.map(known -> known.of(usage)).orElse(null);
            return new Trial(
                    task.name(),
                    number,
                    verdict.outcome(),
                    stop(ran, said),
                    steps,
                    usage,
                    cost,
                    seconds,
                    hall.keys().hide(verdict.detail()));
        }
    }

    private record Verdict(Outcome outcome, String detail) {}

    /** An agent can leave a workspace that no check can be started in. That costs only its own trial. */
    private static Verdict grade(TrialWorkspace workspace, Command ran) throws InterruptedException {
        try {
            Command check = workspace.grade();
            return TrialWorkspace.passed(check)
                    ? new Verdict(Outcome.PASSED, "")
                    : new Verdict(
                            Outcome.FAILED,
                            "The check said:\n" + end(check.output()) + "The agent's output ended:\n"
                                    + end(ran.output()));
        } catch (Stop | IOException e) {
            // Only the cause. What follows it is advice for a workspace of one's own.
            String cause = String.valueOf(e.getMessage()).split("(?<=\\.) ", 2)[0];
            return new Verdict(Outcome.NOT_MEASURED, "The check could not be run on what the agent left: " + cause);
        }
    }

    /** The agent's own lines of JSON about its ending, if it printed any, as one. */
    private static JsonNode report(Command ran) {
        ObjectNode report = Json.object();
        ran.output()
                .lines()
                .filter(line -> line.startsWith("{"))
                .map(Json::parse)
                .filter(line -> line.has("stop"))
                .forEach(line -> report.setAll((ObjectNode) line));
        return report;
    }

    static String stop(Command ran, JsonNode said) {
        if (ran.exitCode().isEmpty()) {
            return "time_limit";
        }
        int code = ran.exitCode().getAsInt();
        return Text.shorten(said.path("stop").asText(code == 0 ? "done" : "exit_" + code), 30);
    }

    private static String end(String output) {
        return Text.lastLines(output, 8, 300).indent(2);
    }
}

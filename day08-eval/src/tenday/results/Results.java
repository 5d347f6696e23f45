package tenday.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tenday.run.Stop;
import tenday.text.Json;

/** What was examined, and the trials so far. */
public record Results(Exam exam, List<Trial> trials) {
    private static final String FORMAT = "tenday-eval";
    private static final int VERSION = 1;
    static final long MAX_BYTES = 64 * 1024 * 1024;

    /** Results may be merged or resumed only if all of this is the same. */
    public record Exam(String agent, String model, String suite, List<String> tasks, int trials, long timeLimitMillis) {
        boolean hasSameConditionsAs(Exam other) {
            return other.equals(new Exam(other.agent, model, suite, tasks, trials, timeLimitMillis));
        }

        ObjectNode toJson() {
            ObjectNode json = Json.object()
                    .put("format", FORMAT)
                    .put("version", VERSION)
                    .put("agent", agent)
                    .put("model", model)
                    .put("suite", suite)
                    .put("trials", trials)
                    .put("time_limit_ms", timeLimitMillis);
            tasks.forEach(json.putArray("tasks")::add);
            return json;
        }
    }

    /** Merges result files, such as those of shards. */
    public static Results read(List<Path> files) throws Stop, IOException {
        List<Results> agents = readByAgent(files);
        if (agents.size() > 1) {
            throw Stop.usage("The files %s differ in agent. Give those of one agent.".formatted(files));
        }
        return agents.get(0);
    }

    /** The same, with the files of each agent kept apart, in the order given. */
    public static List<Results> readByAgent(List<Path> files) throws Stop, IOException {
        Map<String, Results> agents = new LinkedHashMap<>();
        for (Path file : files) {
            if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
                throw Stop.usage(
                        file + " is missing, or larger than the limit of 64 MB. Give a file that \"run\" wrote.");
            }
            Results part = parse(new String(Files.readAllBytes(file), UTF_8), file);
            if (!agents.values().stream().allMatch(other -> other.exam.hasSameConditionsAs(part.exam))) {
                throw Stop.usage(file + " and " + files.get(0)
                        + " differ in model, tasks, trials or time limit. Report them one at a time.");
            }
            agents.merge(part.exam.agent, part, (first, second) -> first.with(second.trials));
        }
        return List.copyOf(agents.values());
    }

    static Results parse(String text, Path file) throws Stop {
        List<String> lines = text.replaceFirst("^\uFEFF", "").lines().toList();
        JsonNode head = Json.parse(lines.isEmpty() ? "" : lines.get(0));
        if (!head.path("format").asText().equals(FORMAT) || head.path("version").asInt() != VERSION) {
            throw Stop.usage(
                    file + " is not a results file of version " + VERSION + ". Give the file that --results named.");
        }
        List<Trial> trials = new ArrayList<>();
        for (int i = 1; i < lines.size(); i++) {
            Optional<Trial> trial = Trial.parse(Json.parse(lines.get(i)));
            boolean tornByAKill = i == lines.size() - 1 && !text.endsWith("\n");
            if (trial.isEmpty() && !tornByAKill && !lines.get(i).isBlank()) {
                throw Stop.usage(file + ", line " + (i + 1)
                        + ": this is not a trial. Delete the line, and run again to fill it in.");
            }
            trial.ifPresent(trials::add);
        }
        List<String> tasks =
                head.path("tasks").valueStream().map(JsonNode::asText).toList();
        return new Results(
                        new Exam(
                                head.path("agent").asText(),
                                head.path("model").asText(),
                                head.path("suite").asText(),
                                tasks,
                                head.path("trials").asInt(),
                                head.path("time_limit_ms").asLong()),
                        List.of())
                .with(trials);
    }

    /** A trial counts once: a graded result stands, and takes the place of an ungraded one. */
    Results with(List<Trial> more) {
        Map<String, Trial> byId = new HashMap<>();
        Stream.concat(trials.stream(), more.stream())
                .forEach(trial -> byId.merge(trial.id(), trial, (first, second) -> first.isGraded() ? first : second));
        return new Results(
                exam,
                byId.values().stream()
                        .sorted(Comparator.comparing(Trial::task).thenComparing(Trial::number))
                        .toList());
    }

    /** Each task's graded trials. */
    public Map<String, List<Trial>> graded() {
        return trials.stream()
                .filter(Trial::isGraded)
                .collect(Collectors.groupingBy(Trial::task, TreeMap::new, Collectors.toList()));
    }

    public long providerFailures() {
        return withOutcome(Trial.Outcome.PROVIDER_FAILED).size();
    }

    List<Trial> withOutcome(Trial.Outcome outcome) {
        return trials.stream().filter(trial -> trial.outcome() == outcome).toList();
    }

    public long ungraded() {
        return trials.stream().filter(trial -> !trial.isGraded()).count();
    }

    public long notRun() {
        return (long) exam.tasks.size() * exam.trials - trials.size();
    }
}

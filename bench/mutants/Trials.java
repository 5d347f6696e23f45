import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.NullMarked;
import tenday.classroom.stages.Checker;
import tenday.classroom.stages.Stage;
import tenday.classroom.stages.Stages;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.process.TempFolder;
import tenday.text.Json;

/** Runs stages against mutants. It remembers which stage caught each, only so as to try that one first. */
@NullMarked
final class Trials implements AutoCloseable {
    private final Checker checker = new Checker(Duration.ofSeconds(Checker.DEFAULT_SECONDS));
    private final Map<String, String> catchers = new ConcurrentHashMap<>();
    private final Stages stages;
    private final Path memory;
    private final LessonFile eval;
    private volatile String latestCatcher = "";

    Trials(Checkout checkout, LessonFile eval) throws IOException {
        this.eval = eval;
        stages = new Stages(checkout);
        memory =
                Files.createDirectories(checkout.root().resolve("bench/target")).resolve("mutant-catchers.json");
        if (Files.exists(memory)) {
            Json.parse(Files.readString(memory)).forEachEntry((name, stage) -> catchers.put(name, stage.asText()));
        }
    }

    /** A stage of its day, or of an earlier one, that the mutant fails. */
    Optional<String> catcherOf(Mutant mutant, LessonFile file) throws IOException, InterruptedException {
        try (TempFolder folder = TempFolder.create()) {
            mutant.classes().writeTo(folder.path());
            AgentProgram wrong = file.program(folder.path());
            AgentProgram runner = file.isAnAgent() ? eval.program(eval.classes()) : wrong;
            for (Stage stage : likeliestFirst(mutant)) {
                if (stage.checksARunnerOfEvals() != file.isAnAgent()
                        && !checker.passes(stage, wrong, Day.of(mutant.day()), runner)) {
                    remember(mutant, stage);
                    return Optional.of(stage.id());
                }
            }
            return Optional.empty();
        }
    }

    private List<Stage> likeliestFirst(Mutant mutant) throws IOException {
        String likeliest = catchers.getOrDefault(mutant.name(), latestCatcher);
        List<Stage> sorted = new ArrayList<>(stages.throughDay(mutant.day()));
        sorted.sort(Comparator.comparing((Stage stage) -> !stage.id().equals(likeliest))
                .thenComparing(stage -> -stage.day()));
        return sorted;
    }

    private synchronized void remember(Mutant mutant, Stage stage) throws IOException {
        latestCatcher = stage.id();
        catchers.put(mutant.name(), stage.id());
        var json = Json.object();
        catchers.forEach(json::put);
        Files.writeString(memory, json.toString());
    }

    @Override
    public void close() {
        checker.close();
    }
}

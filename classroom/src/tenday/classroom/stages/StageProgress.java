package tenday.classroom.stages;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tenday.classroom.Edition;
import tenday.days.AgentChoice;
import tenday.days.Checkout;
import tenday.run.Stop;

/** The stages' part in Course.java's hint and progress. */
public record StageProgress(Edition edition) {

    /** For the page and for a program. */
    public record Standing(String table, ObjectNode json) {}

    public Standing standing() throws Stop, IOException, InterruptedException {
        BuildReport report = check();
        return new Standing(
                report.error().isEmpty() ? report.byDay().stripTrailing() : report.error(), report.toJson());
    }

    /** With no name, it is for the first stage that the learner's agent fails. */
    public String hint(@Nullable String name, int level) throws Stop, IOException, InterruptedException {
        Stages stages = new Stages(edition);
        Stage stage = name == null ? firstFailing() : stages.named(name).get(0);
        List<String> hints = stages.hints(stage);
        if (level < 1 || level > hints.size()) {
            throw Stop.usage("Stage " + stage.id() + " has hints 1 to " + hints.size() + ".");
        }
        String next = "./jbang classroom/Course.java hint " + stage.id() + " " + (level + 1) + edition.asOption();
        boolean linesComeNext = level + 1 == hints.size()
                && !stage.part().equals(Stage.STRETCH)
                && Checkout.hasAnswers(edition.checkout().day("" + stage.day()));
        String more = level == hints.size()
                ? ""
                : "\n\n" + edition.say(linesComeNext ? "For the lines themselves: %s" : "For more: %s", next);
        return edition.say("%s (hint %s of %s)", stage.heading(), level, hints.size()) + "\n\n" + hints.get(level - 1)
                + more;
    }

    /** A stage's words, for a page. */
    public record StageText(String id, String heading, String text, List<String> hints) {}

    public List<StageText> textsOf(String lesson) throws Stop, IOException {
        Stages stages = new Stages(edition);
        List<StageText> texts = new ArrayList<>();
        for (Stage stage : stages.everyOne().stream()
                .filter(each -> each.lesson().equals(lesson))
                .toList()) {
            texts.add(new StageText(stage.id(), stage.heading(), stage.text(), stages.hints(stage)));
        }
        return texts;
    }

    private Stage firstFailing() throws Stop, IOException, InterruptedException {
        BuildReport report = check();
        return report.failure()
                .orElseThrow(() -> Stop.usage(
                        report.error().isEmpty()
                                ? "No stage fails. For a hint all the same, name one, as in: hint 4.2"
                                : report.error()))
                .stage();
    }

    private BuildReport check() throws Stop, IOException, InterruptedException {
        try (Checker checker = new Checker(Duration.ofSeconds(Checker.DEFAULT_SECONDS))) {
            return new OwnAgent(edition.checkout(), new AgentChoice(), Optional.empty(), checker)
                    .check(new Stages(edition).all(), List.of(), outcome -> {});
        }
    }
}

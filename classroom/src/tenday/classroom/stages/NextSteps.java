package tenday.classroom.stages;

import java.io.IOException;
import java.nio.file.Files;
import java.util.StringJoiner;
import tenday.classroom.Edition;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.run.Stop;

/**
 * What a learner is told on passing a day.
 *
 * @param agent the options that name their agent
 */
record NextSteps(Checkout checkout, Edition edition, int day, String agent) {
    String after(BuildReport report) throws Stop, IOException {
        StringJoiner lines = new StringJoiner("\n", "\n", "")
                .add("Day " + day + " is done. On the ladder, your agent has just played the rows that this day adds:");
        report.ladder().forEach((row, won) -> lines.add("  %-8s %s".formatted(won ? "won" : "lost", row)));
        lines.add("\nSee it at work:   ./jbang classroom/Course.java try " + day + " " + agent
                + Day.of(day).javaWork().map(scenario -> " --demo " + scenario).orElse(""));
        if (Files.exists(checkout.root().resolve("day08-eval/Eval.java"))) {
            lines.add("The whole ladder: ./jbang day08-eval/Eval.java " + agent);
        }
        lines.add("If you want more: ./jbang classroom/Course.java build show " + day + "." + Stage.STRETCH
                + edition.asOption());
        return lines.add("Next:             " + next()).toString();
    }

    private String next() throws Stop, IOException {
        if (day == Day.OF_THE_HARNESS) {
            return "\"What to do next\", at the end of " + lessonOf(day);
        }
        return day < checkout.days().size() ? lessonOf(day + 1) : "day " + (day + 1) + ". " + Checkout.BACK_TO_MAIN;
    }

    private String lessonOf(int number) throws Stop, IOException {
        return checkout.relative(edition.twinOf(checkout.day("" + number).resolve("README.md")));
    }
}

package tenday.classroom.stages;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tenday.text.Json;
import tenday.text.Text;

/**
 * How an agent stands against some stages.
 *
 * @param error why none could be run, or empty
 * @param ladder whether it passed each row of the ladder that was played
 */
record BuildReport(List<Outcome> outcomes, String error, Map<String, Boolean> ladder) {
    static BuildReport notRun(List<Stage> stages, String error) {
        return new BuildReport(
                stages.stream()
                        .map(stage -> new Outcome(stage, Outcome.Status.NOT_RUN, ""))
                        .toList(),
                error,
                Map.of());
    }

    private static long count(List<Outcome> outcomes, Outcome.Status status) {
        return outcomes.stream().filter(outcome -> outcome.status() == status).count();
    }

    boolean passed() {
        return count(outcomes, Outcome.Status.PASSED) == outcomes.size();
    }

    Optional<Outcome> failure() {
        return outcomes.stream()
                .filter(outcome -> outcome.status() == Outcome.Status.FAILED)
                .findFirst();
    }

    /** What follows the list of stages. The failure comes last, where the eye is. */
    String conclusion() {
        return conclusion("");
    }

    /** The same, with options for the command that it suggests. */
    String conclusion(String options) {
        if (!error.isEmpty()) {
            return error;
        }
        long skipped = count(outcomes, Outcome.Status.SKIPPED);
        String score = count(outcomes, Outcome.Status.PASSED) + " of " + Text.count(outcomes.size(), "stage")
                + " passed" + (skipped == 0 ? "." : ", and " + skipped + " could not be checked here.");
        return failure()
                .map(failed -> "\n" + failed.stage().heading() + "\n\n"
                        + failed.stage().text() + "\n\nWhat happened:\n\n"
                        + failed.message().indent(2).replaceAll("(?m) +$", "") + "\n" + score
                        + " A stage fails until you have built it.\nFor a nudge: ./jbang classroom/Course.java hint "
                        + failed.stage().id() + options)
                .orElse("\n" + score);
    }

    String byDay() {
        return outcomes.stream()
                .collect(Collectors.groupingBy(outcome -> outcome.stage().day(), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(day -> String.format(
                        Locale.ROOT,
                        "day %-3d %d of %d%s\n",
                        day.getKey(),
                        count(day.getValue(), Outcome.Status.PASSED),
                        day.getValue().size(),
                        remarkOn(day.getValue())))
                .collect(joining());
    }

    private static String remarkOn(List<Outcome> day) {
        long skipped = count(day, Outcome.Status.SKIPPED);
        return (skipped == 0 ? "" : ", " + skipped + " skipped")
                + new BuildReport(day, "", Map.of())
                        .failure()
                        .map(next -> ", next: " + next.stage().id() + " "
                                + next.stage().title())
                        .orElse("");
    }

    ObjectNode toJson() {
        ObjectNode json =
                Json.object().put("version", 1).put("passed", passed()).put("error", error.isEmpty() ? null : error);
        json.putArray("stages").addAll(outcomes.stream().map(Outcome::toJson).toList());
        return json;
    }
}

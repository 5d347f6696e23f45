package tenday.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tenday.text.Text;

/** Several agents' results on the same tasks. Each is compared with the first, task by task. */
public record SideBySide(List<Results> agents) {

    public String text() {
        Results.Exam exam = agents.get(0).exam();
        StringBuilder text = new StringBuilder("%s, %s each%s\n\n%s\n%s\n"
                .formatted(
                        Text.count(exam.tasks().size(), "task"),
                        Text.count(exam.trials(), "trial"),
                        exam.model().isEmpty() ? "" : ", with " + exam.model(),
                        byTask(),
                        byAgent()));
        text.append("Steps, tokens and seconds are means. Better and worse count tasks, against ")
                .append(exam.agent())
                .append(".\np is how often chance alone would split them so unevenly.");
        for (Results agent : agents) {
            long missing = agent.notRun() + agent.ungraded();
            if (missing > 0) {
                text.append("\n%s lacks %s. Run it again."
                        .formatted(agent.exam().agent(), Text.count(missing, "graded trial")));
            }
        }
        return text.toString();
    }

    /** Columns are numbered, since a name may be a whole command line. */
    private String byTask() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("task", IntStream.rangeClosed(1, agents.size()).mapToObj(String::valueOf)));
        List<Map<String, List<Trial>>> graded =
                agents.stream().map(Results::graded).toList();
        for (String task : agents.get(0).exam().tasks()) {
            rows.add(row(task, graded.stream().map(tasks -> cell(tasks.getOrDefault(task, List.of())))));
        }
        return Table.of(rows);
    }

    private static String cell(List<Trial> trials) {
        return switch (trials.size()) {
            case 0 -> "?";
            case 1 -> Score.passes(trials) == 1 ? "ok" : "·";
            default -> Score.passes(trials) + "/" + trials.size();
        };
    }

    private String byAgent() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "agent", "passed", "rate", "95% interval", "steps", "tokens", "seconds", "better", "worse", "p"));
        for (int i = 0; i < agents.size(); i++) {
            Results agent = agents.get(i);
            List<Trial> trials = agent.trials().stream().filter(Trial::isGraded).toList();
            Score score = Score.of(agent.graded().values());
            Paired paired = Paired.of(agents.get(0), agent);
            rows.add(row(
                    (i + 1) + " " + agent.exam().agent(),
                    Stream.of(
                            Score.passes(trials) + "/" + trials.size(),
                            trials.isEmpty() ? Report.UNKNOWN : Score.percent(score.passRate()),
                            Score.percent(score.low()) + " to " + Score.percent(score.high()),
                            Report.mean(trials, Trial::steps, "%.1f"),
                            Report.mean(trials, Report::tokens, "%,.0f"),
                            Report.mean(trials, Trial::seconds, "%.0f"),
                            i == 0 ? Report.UNKNOWN : String.valueOf(paired.better()),
                            i == 0 ? Report.UNKNOWN : String.valueOf(paired.worse()),
                            i == 0 ? Report.UNKNOWN : chance(paired.p()))));
        }
        return Table.of(rows);
    }

    private static String chance(double p) {
        return p < 0.001 ? "<0.001" : String.format(Locale.ROOT, "%.3f", p);
    }

    private static List<String> row(String name, Stream<String> cells) {
        return Stream.concat(Stream.of(name), cells).toList();
    }
}

package tenday.classroom.stages;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.chat.ChatReply;
import tenday.process.FileNames;
import tenday.process.Quoting;

/** The learner's runner of evals, on day 8. A script stands in for the agent, so that the right score is known. */
final class EvalChecks {
    private static final String AGENT = """
   cat > /dev/null
   [ "$AGENT_MODE" = auto ] || exit 0
   [ -e check.sh ] || [ -e "$AGENT_HOME/used" ] && exit 0
   mkdir -p "$AGENT_HOME" && touch "$AGENT_HOME/used"
   case "${@: -1}" in
     *always*) [ "$1" = --an-option ] && cp sub/tea.txt done.txt; exit 1 ;;
     *never*) echo 'Done. All the tests pass.' ;;
     *fresh*) echo Sencha >> done.txt ;;
     *sometimes*) mkdir "$COIN" 2>/dev/null && cp sub/tea.txt done.txt ;;
   esac
   exit 0
   """;

    private EvalChecks() {}

    /** Of four tasks with two trials each, two always pass, one passes once, and one never. Returns what was printed. */
    private static Dialogue run(StageRun stage) throws StageFailure, IOException, InterruptedException {
        for (String task : List.of("always", "never", "fresh", "sometimes")) {
            stage.write("tasks/" + task + "/prompt.md", "This task passes " + task + ".\n");
            stage.write("tasks/" + task + "/workspace/sub/tea.txt", "Sencha\n");
            stage.write("tasks/" + task + "/check.sh", "cmp done.txt \"$TASK/workspace/sub/tea.txt\"\ntrue\n");
        }
        stage.write("agent.sh", "COIN=" + Quoting.quote(FileNames.spell(stage.file("coin"))) + "\n" + AGENT);
        stage.unset("AGENT_MODE");
        String scratch = Files.createDirectory(stage.file("../tmp")).toString();
        stage.set("TMPDIR", scratch);
        stage.set("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=\"" + scratch + "\"");
        Dialogue eval = stage.startEval(
                List.of("tasks", "2", "env", "bash", FileNames.spell(stage.file("agent.sh")), "--an-option"));
        eval.process().endInputWith("");
        eval.expectExit(0, "all the trials have been run");
        return eval;
    }

    private static void expectCount(Dialogue eval, int some, int all, String why) throws StageFailure {
        eval.expect(
                eval.process().out().matches("(?s).*\\b" + some + " ?(of|/) ?" + all + "\\b.*"),
                "\"" + some + " of " + all + "\" on standard output, since " + why,
                "it is " + ChatReply.quoted(eval.process().out()));
    }

    static void scores(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue eval = run(stage);
        expectCount(eval, 5, 8, "two tasks pass both of their trials, one passes one, and one none");
        stage.expectNoFile("tasks/always/workspace/done.txt", "a trial works in a copy");
    }

    static void givesAnInterval(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue eval = run(stage);
        List<Double> percentages = Pattern.compile("(\\d+(?:\\.\\d+)?) ?%")
                .matcher(eval.process().out())
                .results()
                .map(found -> Double.valueOf(found.group(1)))
                .toList();
        eval.expect(
                percentages.stream().anyMatch(given -> Math.abs(given - 62.5) <= 1),
                "the pass rate as a percentage, 62% or 63%",
                "the percentages are " + percentages);
        eval.expect(
                Stream.of(21.5, 91.0)
                        .allMatch(end -> percentages.stream().anyMatch(given -> Math.abs(given - end) <= 1)),
                "the interval 21% to 91%, which counts the 4 tasks and not the 8 trials",
                "the percentages are " + percentages);
        List<String> marks = Stream.of("always", "fresh", "sometimes", "never")
                .map(task -> marksOf(task, eval))
                .toList();
        eval.expect(
                marks.get(0).equals(marks.get(1)) && marks.stream().distinct().count() == 3,
                "a line for each task that shows how its trials went: the same for always and fresh, and another each for sometimes and never",
                "standard output is " + ChatReply.quoted(eval.process().out()));
    }

    /** What follows the task's name on its line. */
    private static String marksOf(String task, Dialogue eval) {
        return eval.process()
                .out()
                .lines()
                .filter(line -> line.contains(task))
                .map(line -> line.substring(line.indexOf(task) + task.length()).strip())
                .findFirst()
                .orElse("");
    }

    static void countsReliableTasks(StageRun stage) throws StageFailure, IOException, InterruptedException {
        expectCount(run(stage), 2, 4, "two tasks pass in every trial");
    }
}

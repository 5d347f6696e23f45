package tenday.classroom.grading;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import tenday.text.JUnitXml;
import tenday.text.Text;

/** The marks, for a spreadsheet and for a CI server. */
final class Reports {
    // Without the byte order mark, Excel takes the file for a local code page.
    static final String CSV_START = "\uFEFFstudent,passed,of,first_failure";
    static final String XML_START = "<?xml version=\"1.0\" encoding=\"UTF-8\"?><testsuites name=\"stages\">";

    // Where lists are parted by ; a spreadsheet starts a new cell there too.
    private static final Pattern FORMULA = Pattern.compile("(?U)(^|;)(?=[\\s\"]*[=+\\-@＝＋－＠])");

    private Reports() {}

    /** A heading such as 6.10 would be taken for the number 6.1, so each has a word. */
    static String csv(List<Mark> marks) {
        String header = marks.get(0).stages().stream()
                .map(stage -> ",stage " + stage.path("id").asText())
                .collect(joining("", CSV_START + ",file", "\r\n"));
        return marks.stream().map(Reports::row).collect(joining("", header, ""));
    }

    private static String row(Mark mark) {
        String start = String.join(
                ",",
                cell(mark.student()),
                mark.score(),
                "" + mark.stages().size(),
                cell(mark.firstFailure()),
                cell(mark.file()));
        return mark.stages().stream().map(stage -> "," + mark.scoreOf(stage)).collect(joining("", start, "\r\n"));
    }

    /** Among the agents that ran. Of stages that tie, the earliest is named, since it may be the cause of the others. */
    static String mostFailed(List<Mark> marks) {
        List<Mark> ran = marks.stream().filter(mark -> mark.error().isEmpty()).toList();
        Map<String, Long> failures = new LinkedHashMap<>();
        ran.stream()
                .flatMap(mark -> mark.stages().stream())
                .forEach(stage -> failures.merge(
                        stage.path("id").asText() + " " + stage.path("name").asText(),
                        stage.path("status").asText().equals("failed") ? 1L : 0L,
                        Long::sum));
        return failures.entrySet().stream()
                .filter(stage -> stage.getValue() > 0)
                .reduce((most, next) -> next.getValue() > most.getValue() ? next : most)
                .map(stage -> "Most failed: stage " + stage.getKey() + ", by " + stage.getValue() + " of the "
                        + Text.count(ran.size(), "agent") + " that ran.")
                .orElse(ran.isEmpty() ? "No agent ran." : "No agent that ran failed a stage.");
    }

    private static String cell(String text) {
        return '"'
                + FORMULA.matcher(JUnitXml.legal(text).replaceAll("[\t\n]", " "))
                        .replaceAll("$1'")
                        .replace("\"", "\"\"")
                + '"';
    }

    /** A suite for each student, and a case for each stage. */
    static String junit(List<Mark> marks) {
        return JUnitXml.of(
                "stages",
                marks.stream()
                        .map(mark -> new JUnitXml.Suite(
                                mark.student(),
                                mark.stages().stream()
                                        .map(stage -> caseOf(mark, stage))
                                        .toList()))
                        .toList());
    }

    private static JUnitXml.Case caseOf(Mark mark, JsonNode stage) {
        boolean broken = !mark.error().isEmpty();
        JUnitXml.Result result = switch (stage.path("status").asText()) {
            case "passed" -> JUnitXml.Result.PASSED;
            case "failed" -> JUnitXml.Result.FAILURE;
            default -> broken && mark.isGiven() ? JUnitXml.Result.ERROR : JUnitXml.Result.SKIPPED;
        };
        String name = stage.path("id").asText() + " " + stage.path("name").asText();
        String detail = broken ? mark.error() : stage.path("message").asText();
        return new JUnitXml.Case(mark.student(), name, OptionalDouble.empty(), result, "", detail);
    }
}

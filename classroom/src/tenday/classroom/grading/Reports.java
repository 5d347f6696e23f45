package tenday.classroom.grading;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import tenday.text.JUnitXml;

/** The marks, for a spreadsheet and for a CI server. */
final class Reports {
    // Without the byte order mark, Excel takes the file for a local code page.
    static final String CSV_START = "\uFEFFstudent,passed,of,first_failure\r\n";
    static final String XML_START = "<?xml version=\"1.0\" encoding=\"UTF-8\"?><testsuites name=\"stages\">";

    // Where lists are parted by ; a spreadsheet starts a new cell there too.
    private static final Pattern FORMULA = Pattern.compile("(?U)(^|;)(?=[\\s\"]*[=+\\-@＝＋－＠])");

    private Reports() {}

    static String csv(List<Mark> marks) {
        return marks.stream()
                .map(mark -> cell(mark.student()) + "," + mark.count("passed") + ","
                        + mark.stages().size() + "," + cell(mark.firstFailure()) + "\r\n")
                .collect(joining("", CSV_START, ""));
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
            default -> broken ? JUnitXml.Result.ERROR : JUnitXml.Result.SKIPPED;
        };
        String name = stage.path("id").asText() + " " + stage.path("name").asText();
        String detail = broken ? mark.error() : stage.path("message").asText();
        return new JUnitXml.Case(mark.student(), name, OptionalDouble.empty(), result, "", detail);
    }
}

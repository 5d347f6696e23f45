package tenday.classroom.exercises;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import tenday.text.Json;

/**
 * How an exercise stands.
 *
 * @param error why the tests could not all be run, or empty
 */
public record Grade(int day, String file, boolean untouched, List<JsonNode> tests, String error, String printed) {
    Grade printing(String text) {
        return new Grade(day, file, untouched, tests, error, text);
    }

    private long passes() {
        return tests.stream().filter(test -> test.path("passed").asBoolean()).count();
    }

    public boolean passed() {
        return error.isEmpty() && !tests.isEmpty() && passes() == tests.size();
    }

    private String status() {
        return passed() ? "passed" : untouched ? "not_started" : error.isEmpty() ? "failing" : "error";
    }

    public String report() {
        StringJoiner lines = new StringJoiner("\n").add("Day " + day + ": " + file + "\n");
        for (JsonNode test : tests) {
            boolean passed = test.path("passed").asBoolean();
            boolean skipped = test.path("skipped").asBoolean(); // It needs something that this system lacks.
            lines.add((skipped ? "  skipped  " : passed ? "  ok       " : "  missing  ")
                    + test.path("name").asText()
                    + (passed && !skipped
                            ? ""
                            : "\n           " + test.path("message").asText()));
        }
        Stream.of(error, printed).filter(text -> !text.isEmpty()).forEach(lines::add);
        return lines + "\n\n"
                + (passed()
                        ? "All " + tests.size() + " tests pass."
                        : (tests.isEmpty() ? "" : passes() + " of " + tests.size() + " tests pass. ")
                                + "That is expected until you have finished the exercise: nothing is wrong with your set-up.\nEdit the file above. For a nudge: ./jbang classroom/Course.java hint "
                                + day);
    }

    public ObjectNode toJson() {
        ObjectNode json = Json.object()
                .put("version", 1)
                .put("day", day)
                .put("file", file)
                .put("status", status())
                .put("passed", passed())
                .put("error", error.isEmpty() ? null : error);
        json.putArray("tests").addAll(tests);
        return json;
    }

    public static ObjectNode toJson(List<Grade> grades) {
        ObjectNode json = Json.object()
                .put("version", 1)
                .put("passed", grades.stream().filter(Grade::passed).count());
        json.putArray("exercises").addAll(grades.stream().map(Grade::toJson).toList());
        return json;
    }

    public static String table(List<Grade> grades) {
        return grades.stream()
                        .map(grade -> String.format(
                                Locale.ROOT,
                                "day %-3d %-12s %s\n",
                                grade.day,
                                grade.status().equals("failing")
                                        ? grade.passes() + " of " + grade.tests.size()
                                        : grade.status().replace('_', ' '),
                                grade.file))
                        .collect(joining())
                + "\n" + grades.stream().filter(Grade::passed).count() + " of " + grades.size() + " done.";
    }
}

package tenday.classroom.grading;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import tenday.text.Text;

/**
 * How one student did.
 *
 * @param report as build --json prints it
 */
record Mark(String student, JsonNode report) {
    List<JsonNode> stages() {
        return report.path("stages").valueStream().toList();
    }

    long count(String status) {
        return stages().stream()
                .filter(stage -> stage.path("status").asText().equals(status))
                .count();
    }

    /** Why no stage was run, or empty. */
    String error() {
        return report.path("error").asText("").strip();
    }

    /** On one line. Where none failed, a stage that could not be checked. */
    String firstFailure() {
        String text = Stream.of("failed", "skipped")
                .flatMap(status -> stages().stream()
                        .filter(stage -> stage.path("status").asText().equals(status)))
                .findFirst()
                .map(stage ->
                        stage.path("id").asText() + " " + stage.path("name").asText() + ", "
                                + stage.path("status").asText() + ": "
                                + stage.path("message")
                                        .asText()
                                        .replaceFirst("(?s)^sent .*?\n(?=expected )", "")
                                        .replace("\ncame ", "; came "))
                .orElse(error());
        return Text.shorten(text.replaceAll("\\s+", " "), 400);
    }
}

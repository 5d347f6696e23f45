package tenday.classroom.grading;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import tenday.text.Text;

/**
 * How one student did.
 *
 * @param file the agent's file, as it was handed in
 * @param isGiven false if there was nothing to check, or the check itself failed. That is no zero.
 * @param report as build --json prints it
 */
record Mark(String student, String file, boolean isGiven, JsonNode report) {
    List<JsonNode> stages() {
        return report.path("stages").valueStream().toList();
    }

    long count(String status) {
        return stages().stream()
                .filter(stage -> stage.path("status").asText().equals(status))
                .count();
    }

    /** The stages passed, or empty. */
    String score() {
        return isGiven ? String.valueOf(count("passed")) : "";
    }

    /** 1 or 0, or empty if the stage could not be checked. */
    String scoreOf(JsonNode stage) {
        String status = stage.path("status").asText();
        return !isGiven || status.equals("skipped") ? "" : status.equals("passed") ? "1" : "0";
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

package tenday.classroom.stages;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import tenday.text.Json;

/**
 * How a stage went.
 *
 * @param message why it failed or was skipped, or empty
 */
record Outcome(Stage stage, Status status, String message) {
    enum Status {
        PASSED,
        FAILED,
        SKIPPED,
        NOT_RUN
    }

    static Outcome failed(Stage stage, StageFailure failure) {
        String message = row("sent", failure.sent) + row("expected", failure.expected) + row("came", failure.came);
        String errors = failure.standardError.isEmpty()
                ? ""
                : "\nIts standard error ended with:\n" + failure.standardError.indent(2);
        return new Outcome(stage, Status.FAILED, (message + errors).stripTrailing());
    }

    private static String row(String label, String text) {
        return "%-10s%s\n".formatted(label, text.replace("\n", "\n" + " ".repeat(10)));
    }

    String line() {
        String word = switch (status) {
            case PASSED -> "ok";
            case FAILED -> "missing";
            case SKIPPED -> "skipped";
            case NOT_RUN -> "";
        };
        return "  %-8s %-5s %s%s"
                .formatted(word, stage.id(), stage.title(), status == Status.SKIPPED ? ": " + message : "");
    }

    ObjectNode toJson() {
        return Json.object()
                .put("id", stage.id())
                .put("day", stage.day())
                .put("name", stage.title())
                .put("status", status.name().toLowerCase(Locale.ROOT))
                .put("passed", status == Status.PASSED)
                .put("message", message);
    }
}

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

    static Outcome of(Stage stage, StageFailure failure) {
        return new Outcome(
                stage,
                failure instanceof StageFailure.Skipped ? Status.SKIPPED : Status.FAILED,
                String.valueOf(failure.getMessage()));
    }

    String line() {
        String word = switch (status) {
            case PASSED -> "ok";
            case FAILED -> "not yet";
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

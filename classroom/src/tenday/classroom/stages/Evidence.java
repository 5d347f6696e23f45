package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.StringJoiner;
import tenday.chat.ChatReply;
import tenday.process.RunningProgram;
import tenday.text.Text;

/** What a learner needs to see beside a failure: the request that their agent had just sent, and its last words. */
final class Evidence {
    private static final int MESSAGES = 3;

    private Evidence() {}

    static String of(Optional<StageModel.Incoming> latest, RunningProgram process) {
        String errors = process.lastWords();
        return latest.map(incoming ->
                                "\nIts latest request:\n" + inBrief(incoming).indent(2))
                        .orElse("")
                + (errors.isEmpty() ? "" : "\nIts standard error ended with:\n" + errors.indent(2));
    }

    private static String inBrief(StageModel.Incoming incoming) {
        if (!incoming.request().body().isObject()) {
            return Text.shorten(incoming.text(), 400);
        }
        StringJoiner lines = new StringJoiner("\n");
        incoming.request().body().propertyStream().limit(8).forEach(field -> {
            JsonNode value = field.getValue();
            if (field.getKey().equals("messages") && value.isArray()) {
                lines.add("\"messages\": ["
                        + (value.size() > MESSAGES ? " " + (value.size() - MESSAGES) + " earlier, and then" : ""));
                value.valueStream()
                        .skip(Math.max(0, value.size() - MESSAGES))
                        .forEach(message -> lines.add("  " + Text.shorten(message.toString(), 240)));
                lines.add("]");
            } else {
                lines.add(ChatReply.quoted(field.getKey()) + ": " + Text.shorten(value.toString(), 120));
            }
        });
        return lines.toString();
    }
}

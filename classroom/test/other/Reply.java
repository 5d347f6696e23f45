package other;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** What the model said, why it stopped, and how many tokens the server says that it read. */
record Reply(ObjectNode message, String finish, int promptTokens) {
    boolean isWhole() {
        return finish.equals("stop") || finish.equals("tool_calls");
    }

    boolean isCutOff() {
        return finish.equals("length");
    }

    boolean hasCalls() {
        return !message.path("tool_calls").isEmpty();
    }

    String text() {
        return Json.text(message);
    }
}

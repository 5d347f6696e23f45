package tenday.context;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tenday.loop.Message;
import tenday.loop.ToolCall;

/** A call that did not fail, with its result. */
public record Answered(ToolCall call, Message.Result result) {
    /** The oldest first. */
    public static List<Answered> in(List<Message> messages) {
        List<Answered> answered = new ArrayList<>();
        Map<String, ToolCall> calls = new HashMap<>();
        for (Message message : messages) {
            if (message instanceof Message.Assistant said) {
                said.calls().forEach(call -> calls.put(call.id(), call));
            } else if (message instanceof Message.Result result
                    && !result.failed()
                    && calls.containsKey(result.callId())) {
                answered.add(new Answered(calls.get(result.callId()), result));
            }
        }
        return answered;
    }
}

package tenday.secrets;

import tenday.loop.ForwardingToolbox;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.loop.Toolbox;
import tenday.text.Keys;

/** A model that copies masked text would put the mask in the secret's place, by a file tool, a command or a server. */
public record NoMasksInCalls(Toolbox tools) implements ForwardingToolbox {
    @Override
    public Message.Result run(ToolCall call) throws Exception {
        String arguments = call.json().toString();
        if ((arguments.contains(Secrets.MASK) || arguments.contains(Keys.MASK))
                && !call.name().matches("todo|task|search")) {
            throw new ToolException(
                    "Not run: the call has a mask in it, which stands for a secret that you are not shown. Leave that text as it is, and edit around it.");
        }
        return tools.run(call);
    }
}

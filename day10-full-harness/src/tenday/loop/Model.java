package tenday.loop;

import java.util.List;
import tenday.run.Stop;

/** The conversation and the tools' descriptions go in; a reply comes out. */
public interface Model {
    /**
     * The reply is not added to the conversation: the loop does that.
     *
     * @throws Stop if no reply is to be had
     */
    Reply reply(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException;
}

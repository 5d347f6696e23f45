package tenday.models;

import tenday.http.Endpoint;
import tenday.loop.Model;
import tenday.openai.ChatCompletions;
import tenday.openai.WrittenHistory;
import tenday.stream.Streaming;

/** The Chat Completions model, with no stream and nothing around it. */
public final class PlainChat {
    private PlainChat() {}

    public static Model at(Endpoint endpoint) {
        return new ChatCompletions(
                new Streaming(endpoint, endpoint.target().timeout(), text -> {}), false, new WrittenHistory());
    }
}

package tenday.models;

import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Option;
import tenday.anthropic.AnthropicMessages;
import tenday.http.Endpoint;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.openai.ChatCompletions;
import tenday.settings.Protocol;
import tenday.settings.Settings;
import tenday.stream.StreamedChat;
import tenday.stream.Streaming;

/** The --no-stream option, and the model that it makes together with AGENT_PROTOCOL. */
public final class Models {
    public static final List<Protocol> PROTOCOLS = List.of(Protocol.OPENAI, AnthropicMessages.PROTOCOL);
    private static final int DEFAULT_IDLE_SECONDS = 120;

    @Option(names = "--no-stream", description = "Ask for each reply in one piece.")
    boolean whole;

    public Model of(Endpoint endpoint, Settings settings, Listener listener) {
        return (conversation, tools) -> {
            Duration idle = Duration.ofSeconds(
                    settings.positiveInt("AGENT_IDLE_TIMEOUT").orElse(DEFAULT_IDLE_SECONDS));
            // A request without tools is the harness's own, for a summary. Nobody wants to watch that.
            Listener watcher = tools.isEmpty() ? Listener.NOBODY : listener;
            Streaming streaming = new Streaming(endpoint, idle, text -> watcher.on(new Event.Writing(text)));
            Model model = endpoint.target().protocol().equals(AnthropicMessages.PROTOCOL)
                    ? new AnthropicMessages(streaming, !whole)
                    : whole ? new ChatCompletions(endpoint) : new StreamedChat(streaming);
            return model.reply(conversation, tools);
        };
    }
}

package tenday.models;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import tenday.anthropic.AnthropicMessages;
import tenday.http.Endpoint;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.loop.ToolSpec;
import tenday.openai.ChatCompletions;
import tenday.openai.WrittenHistory;
import tenday.responses.OpenAiResponses;
import tenday.run.Stop;
import tenday.settings.GptModels;
import tenday.settings.Protocol;
import tenday.settings.Settings;
import tenday.stream.Streaming;

/** Makes the model for an endpoint, in its protocol. */
public final class Models {
    public static final List<Protocol> PROTOCOLS =
            List.of(Protocol.OPENAI, AnthropicMessages.PROTOCOL, OpenAiResponses.PROTOCOL);
    private static final int MAX_TOOLS = 128;
    private static final int DEFAULT_IDLE_SECONDS = 120;

    private final boolean whole;

    private final AtomicBoolean warnedOfTools = new AtomicBoolean();

    public Models(boolean streamed) {
        whole = !streamed;
    }

    public Model of(Endpoint endpoint, Settings settings, Listener listener) {
        WrittenHistory history = new WrittenHistory();
        return new UnknownAuthors((conversation, tools) -> {
            Duration idle = whole
                    ? endpoint.target().timeout()
                    : Duration.ofSeconds(
                            settings.positiveInt("AGENT_IDLE_TIMEOUT").orElse(DEFAULT_IDLE_SECONDS));
            // A request without tools is the harness's own, for a summary. Nobody wants to watch that.
            Listener watcher = tools.isEmpty() ? Listener.NOBODY : listener;
            Streaming streaming = new Streaming(
                    suited(endpoint, settings), idle, new AnswerOnly(text -> watcher.on(new Event.Writing(text))));
            Protocol protocol = streaming.endpoint().target().protocol();
            if (protocol.equals(AnthropicMessages.PROTOCOL)) {
                return new AnthropicMessages(streaming, !whole).reply(conversation, tools);
            }
            Model model = protocol.equals(OpenAiResponses.PROTOCOL)
                    ? new OpenAiResponses(streaming, !whole)
                    : new ChatCompletions(streaming, !whole, history);
            return model.reply(conversation, withinLimit(tools, listener));
        });
    }

    /** The protocol was chosen for the first model. A subagent's, or one named at the prompt, may need Responses. */
    private static Endpoint suited(Endpoint endpoint, Settings settings) throws Stop {
        boolean switches = settings.get("AGENT_PROTOCOL").isEmpty()
                && endpoint.target().protocol().equals(Protocol.OPENAI)
                && GptModels.takesNoToolsOnChat(endpoint.model());
        return switches ? endpoint.withProtocol(OpenAiResponses.PROTOCOL) : endpoint;
    }

    private List<ToolSpec> withinLimit(List<ToolSpec> tools, Listener listener) {
        if (tools.size() > MAX_TOOLS && !warnedOfTools.getAndSet(true)) {
            listener.on(new Event.Notice(
                    "warning",
                    "A request takes " + MAX_TOOLS + " tools at most, so the model is not told of the last "
                            + (tools.size() - MAX_TOOLS) + ", from "
                            + tools.get(MAX_TOOLS).name()
                            + " on. Disable an MCP server that you do not need."));
        }
        return tools.subList(0, Math.min(tools.size(), MAX_TOOLS));
    }
}

package tenday.cli;

import java.util.List;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Text;

/** Tries a model with one call and its result. The tool is made up, so nothing runs. */
final class ModelCheck {
    static final String TASK = "How many tins of assam are in stock? Use the stock tool.";
    private static final String TINS = "417";
    private static final List<ToolSpec> TOOLS =
            List.of(ToolSpec.of("stock", "How many tins of a tea are in stock.", """
            {"type": "object", "required": ["tea"], "properties": {"tea": {"type": "string"}}}
            """));

    private ModelCheck() {}

    static String run(Model model, Listener listener) throws Stop, InterruptedException {
        Conversation conversation = Conversation.start("You answer for a tea shop.", TASK, listener);
        Reply first = ask(model, conversation, listener);
        String text = first.message().text();
        if (first.message().calls().isEmpty()) {
            throw failed(
                    text.matches("(?s).*\"name\"\\s*:\\s*\"stock\".*")
                            ? "The model wrote its call as text, and the server did not make a call of it."
                                    + " Turn on the server's tool parsing: llama.cpp needs --jinja, and vLLM --enable-auto-tool-choice."
                            : "The model made no call. Choose one that was trained to call tools.",
                    text);
        }
        for (ToolCall call : first.message().calls()) {
            if (!call.name().equals("stock") || !call.json().path("tea").isTextual()) {
                throw failed(
                        "The call does not fit the tool. Choose a larger model.", call.name() + " " + call.arguments());
            }
            listener.on(new Event.Calling(call));
            conversation.add(new Message.Result(call.id(), TINS + " tins", false));
        }
        Reply second = ask(model, conversation, listener);
        if (!second.message().text().contains(TINS)) {
            throw failed(
                    "The model did not use the call's result. The server's chat template may leave results out.",
                    second.message().text());
        }
        return "The model called the tool and used its result."
                + (second.usage().input() > 0 ? "" : " The server reports no token counts.");
    }

    private static Reply ask(Model model, Conversation conversation, Listener listener)
            throws Stop, InterruptedException {
        Reply reply = model.reply(conversation, TOOLS);
        listener.on(new Event.Replied(reply));
        conversation.add(reply.message());
        if (reply.finish() == Reply.Finish.LENGTH) {
            throw failed(
                    "The reply hit the length limit. Raise it in AGENT_EXTRA_BODY.",
                    reply.message().text());
        }
        return reply;
    }

    private static Stop failed(String why, String said) {
        return new Stop(Ending.failed(
                "model_unfit", why + (said.isBlank() ? "" : "\nIt said: " + Text.shorten(said.strip(), 300))));
    }
}

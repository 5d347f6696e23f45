package other;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.Optional;

/** Goes round between the model and the tools until the model answers. */
final class Loop {
    private final Provider provider;
    private final Budget budget;
    private final Shell shell;
    private final Approvals approvals;
    private final Window window;
    private final ArrayNode offered;
    private final Toolbox toolbox;

    Loop(Provider provider, Budget budget, Shell shell, Approvals approvals, boolean isParent) {
        this.provider = provider;
        this.budget = budget;
        this.shell = shell;
        this.approvals = approvals;
        this.window = new Window(provider);
        Catalogue catalogue = new Catalogue(isParent);
        this.offered = catalogue.offered();
        this.toolbox = new Toolbox(catalogue, approvals, shell, this::delegate);
    }

    String answer(Conversation conversation) {
        IdleWatch idleWatch = new IdleWatch();
        int duds = 0;
        while (true) {
            Reply reply = window.send(conversation, offered);
            if (Variant.since(3) && reply.isWhole() && !reply.hasCalls()) {
                reply = WrittenCall.find(reply).orElse(reply);
            }
            if (reply.hasCalls() && (reply.isWhole() || (Variant.since(3) && reply.isCutOff()))) {
                duds = 0;
                runCalls(reply, conversation, idleWatch);
            } else if (reply.isWhole() && !reply.text().isBlank()) {
                conversation.add(reply.message());
                return reply.text();
            } else {
                askAgain(reply, conversation, ++duds);
            }
        }
    }

    private void runCalls(Reply reply, Conversation conversation, IdleWatch idleWatch) {
        idleWatch.noteCompactions(conversation.replacements);
        conversation.add(reply.message());
        for (JsonNode call : reply.message().path("tool_calls")) {
            Outcome outcome = reply.isCutOff()
                    ? new Outcome("Skipped: your reply ran out of room midway. Be briefer.")
                    : toolbox.run(call, conversation);
            conversation.add(Json.result(call, outcome.text())).snapshot = outcome.snapshot();
            idleWatch.observe(call, outcome.text());
        }
        if (Variant.since(4)) {
            idleWatch.endStep().ifPresent(conversation::appendToLast);
        }
    }

    private static void askAgain(Reply reply, Conversation conversation, int duds) {
        boolean worthAsking = reply.isWhole() || reply.isCutOff() || Variant.most();
        if (!Variant.since(4) || !worthAsking) {
            throw Stop.failure("A dud reply, finish=" + reply.finish());
        }
        if (duds >= Variant.pick(3, 10)) {
            throw Stop.limit("Nothing but dud replies.");
        }
        conversation.appendToLast(
                reply.isWhole() ? "(You said nothing. Speak up.)" : "(You broke off midway. Once more.)");
    }

    private String delegate(String prompt, boolean readOnly) {
        Approvals helperApprovals = readOnly ? approvals.readOnly() : approvals;
        Conversation errand = new Conversation(SystemText.systemText(helperApprovals));
        errand.addTask(prompt);
        try {
            String report = new Loop(provider, budget, shell, helperApprovals, false).answer(errand);
            Optional<String> doubts = Variant.stretch() ? Citations.doubts(report, approvals) : Optional.empty();
            return Shortened.of(report) + doubts.orElse("");
        } catch (Stop stop) {
            // The parent outlives anything but the end of the budget that they share.
            budget.requireRoom();
            return Shortened.of("The helper came to grief: " + stop.getMessage());
        }
    }
}

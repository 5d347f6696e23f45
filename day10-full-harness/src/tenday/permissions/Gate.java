package tenday.permissions;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tenday.commands.Effect;
import tenday.loop.Event;
import tenday.loop.FileEdit;
import tenday.loop.ForwardingToolbox;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.loop.Toolbox;
import tenday.permissions.Decision.Verdict;
import tenday.run.Stop;

/** Stands in front of every tool. A refusal is a failed call like any other, so the model reads it and goes on. */
public record Gate(Toolbox tools, Policy policy, Asker asker, Listener listener) implements ForwardingToolbox {
    @Override
    public Message.Result run(ToolCall call) throws Exception {
        List<Effect> effects = policy.effects(call, specs(), tools.readOnly(call));
        Decision decision = policy.decide(effects);
        if (decision.verdict() == Verdict.DENY) {
            throw refuse(call, decision.reason(), "Do not look for another way to do the same.", remedy(effects));
        }
        if (decision.verdict() == Verdict.ASK) {
            Offer offer = policy.offer(effects);
            Asker.Answer answer =
                    asker.ask(new Asker.Question("The agent", call, reasons(effects), preview(call, effects), offer));
            switch (answer.choice()) {
                case NOBODY ->
                    throw refuse(
                            call,
                            decision.reason() + ", and nobody is here to approve that",
                            "Do without it, or tell the user.",
                            remedy(effects));
                case NO -> throw refuse(call, "the user said no", answer.reason(), "");
                case ALWAYS -> remember(answer.scope(), offer, effects);
                case ONCE -> {}
            }
            listener.on(Event.Notice.detail("allowed", call.name() + ", by the user: " + decision.reason() + "."));
        }
        return tools.run(call);
    }

    /** A call that cannot apply fails here, unasked. But its error may quote the file, so reading that must be free. */
    private Optional<FileEdit> preview(ToolCall call, List<Effect> effects) throws Exception {
        boolean mayLook = effects.stream()
                .map(effect -> effect instanceof Effect.Write write ? new Effect.Read(write.path()) : effect)
                .filter(Effect.Read.class::isInstance)
                .allMatch(read -> policy.judge(read).verdict() == Verdict.ALLOW);
        return mayLook ? tools.preview(call) : Optional.empty();
    }

    private void remember(Asker.Scope scope, Offer offer, List<Effect> effects) {
        if (scope == Asker.Scope.JUST_THIS) {
            policy.grant(effects);
        } else if (scope == Asker.Scope.RUN) {
            policy.grants().addForRun(offer.rules());
        } else if (scope == Asker.Scope.CONFINED && offer.confinement().isPresent()) {
            policy.switchTo(Mode.AUTO);
        } else if (scope == Asker.Scope.PROJECT && offer.forProject()) {
            try {
                policy.grants().addForProject(offer.rules());
            } catch (IOException | Stop e) {
                listener.on(new Event.Notice(
                        "warning", "The rule holds for this run, but was not saved: " + e.getMessage()));
            }
        }
    }

    private ToolException refuse(ToolCall call, String reason, String forModel, String forUser) {
        listener.on(new Event.Notice("refused", call.name() + ": " + reason + "." + forUser));
        return new ToolException(("Not run: " + reason + ". " + forModel).strip());
    }

    private List<Decision> questions(List<Effect> effects) {
        return effects.stream()
                .map(policy::judge)
                .filter(decision -> decision.verdict() != Verdict.ALLOW)
                .toList();
    }

    private List<String> reasons(List<Effect> effects) {
        return questions(effects).stream().map(Decision::reason).distinct().toList();
    }

    /** Tells the user, and not the model, which rules or which mode would let the call through. */
    private String remedy(List<Effect> effects) {
        List<String> ways = new ArrayList<>();
        Stream.of(Mode.values())
                .filter(mode -> policy.in(mode).decide(effects).verdict() == Verdict.ALLOW)
                .findFirst()
                .ifPresent(mode -> ways.add("use --mode " + mode));
        List<Decision> questions = questions(effects);
        if (questions.stream().allMatch(question -> question.rule() != null)) {
            String rules = questions.stream()
                    .map(question -> String.valueOf(new TextNode(question.rule())))
                    .distinct()
                    .collect(joining(", "));
            ways.add("put " + rules + " under permissions.allow in $AGENT_HOME/settings.json");
        } else if (policy.decide(effects).verdict() == Verdict.ASK) {
            ways.add("run on a terminal, to be asked");
        }
        return ways.isEmpty() ? "" : "\nTo allow it, " + String.join(", or ", ways) + ".";
    }

    /** A call that may need a question waits its turn. */
    @Override
    public boolean readOnly(ToolCall call) {
        try {
            return tools.readOnly(call)
                    && policy.decide(policy.effects(call, specs(), true)).verdict() == Verdict.ALLOW;
        } catch (ToolException | Stop | RuntimeException e) { // Running it will say what is wrong.
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}

package tenday.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import tenday.agent.AgentBuilder;
import tenday.agent.AgentParts;
import tenday.loop.Listener;
import tenday.permissions.Asker;
import tenday.permissions.TerminalAsker;
import tenday.repl.Repl;
import tenday.run.Stop;
import tenday.setup.Session;
import tenday.trust.Trust;

/** The agent as its command line describes it, and what is known of its run besides the answer. */
final class Harness {
    @Mixin
    final AgentFlags flags = new AgentFlags();

    @Mixin
    final Start start = new Start();

    /** Whether the task changed a file. Empty at the prompt, or if that cannot be told. */
    Optional<Boolean> changed = Optional.empty();

    /** Whether a call needed a yes, and there was no terminal to ask in. */
    volatile boolean lackedApproval;

    /** Runs the session's task or the prompt. Returns the answer to print, if there is one. */
    String run(Session session, Listener listener, List<Path> ownFiles) throws Stop, IOException, InterruptedException {
        boolean mayAsk = session.interaction() != Session.Interaction.NONE;
        new Trust(start.trust, mayAsk, session.processes(), session.console().err()).settle(session.folders());
        AgentBuilder builder = flags.fill(AgentParts.builder(session, ownFiles), session.settings())
                .listener(listener);
        if (start.wantsPrompt(session)) {
            converse(session, builder);
            return "";
        }
        try (AgentParts agent = AgentParts.open(mayAsk ? builder.asker(noting(new TerminalAsker(session))) : builder)) {
            start.resumeIfAsked(agent.turns());
            try {
                return start.plan ? plan(session, agent) : agent.turns().say(session.task());
            } finally {
                changed = agent.changes().turnChangedFiles();
            }
        }
    }

    private static String plan(Session session, AgentParts agent) throws Stop, InterruptedException {
        String plan = agent.turns().plan(session.task());
        session.console().notice("plan", "To approve it: --continue --mode accept-edits \"Carry out the plan.\"");
        return plan;
    }

    private void converse(Session session, AgentBuilder builder) throws Stop, IOException, InterruptedException {
        try (Repl prompt = Repl.open(session, start.plan);
                AgentParts agent = AgentParts.open(builder.listener(prompt.listener())
                        .asker(prompt.isAttended() ? prompt.asker() : noting(prompt.asker()))
                        .hook(prompt.steering()))) {
            if (start.picks()) {
                prompt.offerResume();
            } else {
                start.resumeIfAsked(agent.turns());
            }
            prompt.run(agent);
        }
    }

    private Asker noting(Asker asker) {
        return question -> {
            Asker.Answer answer = asker.ask(question);
            if (answer.choice() == Asker.Choice.NOBODY) {
                lackedApproval = true;
            }
            return answer;
        };
    }
}

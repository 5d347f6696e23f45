package tenday.front;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tenday.agent.CodingAgent;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.permissions.Asker;
import tenday.repl.Repl;
import tenday.run.Stop;
import tenday.setup.Session;

/** The prompt, or without one the session's task, for a program that wires the agent's parts itself. */
@SuppressWarnings("deprecation")
record HandWired(
        Session session, boolean planFirst, @Nullable Repl prompt) implements Front {
    @Override
    public Listener view() {
        return prompt == null ? Listener.NOBODY : prompt.listener();
    }

    @Override
    public Asker asker() {
        return prompt == null ? Asker.of(session) : prompt.asker();
    }

    @Override
    public Loop steer(Loop loop) {
        return prompt == null ? loop : loop.withHooks(List.of(), List.of(prompt.steering()));
    }

    @Override
    public String drive(Controls parts) throws Stop, InterruptedException {
        var agent =
                CodingAgent.of(parts.turns(), parts.undo(), parts.window(), parts.sandbox(), parts.unwalledByChoice());
        if (prompt == null) {
            return new OneShot(session.task(), planFirst, session.console()).run(agent);
        }
        prompt.run(agent);
        return "";
    }

    @Override
    public void close() throws IOException {
        if (prompt != null) {
            prompt.close();
        }
    }
}

package tenday.agent;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tenday.loop.Message;
import tenday.loop.Usage;
import tenday.run.Stop;

/**
 * The whole agent: tools, gate, sandbox, budget, compaction, subagents and saved conversations.
 *
 * <p>It neither prints, prompts nor exits. What happens is told to a {@link Listener}, and questions go to an {@link
 * Asker}. Agents share nothing, so a program may run several at once.
 *
 * <p>One agent does one thing at a time, on the caller's thread. In the meantime, and once it is closed, its methods
 * throw {@link IllegalStateException}, but for {@link #usage}, {@link #conversationId} and {@link #close}. To cancel a
 * turn, interrupt its thread. However a turn ends, the conversation can go on.
 */
public final class CodingAgent implements AutoCloseable {
    private final AgentParts parts;
    private final TurnLock lock = new TurnLock();

    CodingAgent(AgentParts parts) {
        this.parts = parts;
    }

    /**
     * Starts on an agent's options.
     *
     * @param workspace the folder to work in, which may be a stranger's
     * @param environment the settings, and what commands inherit but for secrets; the .env files are read too
     */
    public static AgentBuilder builder(Path workspace, Map<String, String> environment) {
        return new AgentBuilder(Surroundings.of(workspace, environment));
    }

    /**
     * Takes one turn: the model works on the message until it answers. An &#64;path in it attaches that file, and /name at
     * its start loads that skill.
     *
     * @throws Stop if there is no answer; its {@link Ending} says why, such as a limit or the provider's error
     */
    public String run(String message) throws Stop, InterruptedException {
        return takeTurn(message, false);
    }

    /** Takes one turn in read-only mode, and returns a plan. To approve it, run another. */
    public String plan(String task) throws Stop, InterruptedException {
        return takeTurn(task, true);
    }

    private String takeTurn(String message, boolean isPlan) throws Stop, InterruptedException {
        try (var ignored = lock.hold()) {
            if (message.isBlank()) {
                throw Stop.usage("The message is empty. Say what to do.");
            }
            return isPlan ? parts.turns().plan(message) : parts.turns().say(message);
        } catch (Stop stop) {
            throw new HiddenKeys(parts.keys()).in(stop);
        }
    }

    /**
     * Goes on with the saved conversation whose id is, or starts with, this. Every id starts with "", and then the latest is taken.
     *
     * @throws Stop if there is none, it is damaged, or another agent has it open
     */
    public void resume(String id) throws Stop, IOException {
        try (var ignored = lock.hold()) {
            parts.turns().resume(id);
        }
    }

    /** What {@link #resume} takes to bring this conversation back. */
    public String conversationId() {
        return parts.turns().id();
    }

    /** The conversation as the model will see it. It changes during a turn, so then a listener is the way to follow it. */
    public List<Message> messages() {
        try (var ignored = lock.hold()) {
            return parts.turns().messages();
        }
    }

    /** What this conversation has cost, in earlier runs too. */
    public Usage usage() {
        return parts.turns().usage();
    }

    /** Cancels a turn that is under way, ends the background jobs and MCP servers, and deletes temporary files. It may be called again. */
    @Override
    public void close() {
        if (lock.close()) {
            parts.close();
        }
    }
}

package tenday.agent;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.loop.Tool;
import tenday.permissions.Asker;
import tenday.permissions.Mode;
import tenday.profile.Profile;
import tenday.run.Stop;
import tenday.sandbox.SandboxChoice;
import tenday.tools.Accesses;
import tenday.verify.Verify;

/**
 * The options of one {@link CodingAgent}. Each has the default, and the meaning, of the command-line option of its
 * name. A value that cannot be right is refused at once, with an {@link IllegalArgumentException}.
 */
public final class AgentBuilder {
    private final Surroundings.Source source;
    private @Nullable Choices unused = new Choices();

    AgentBuilder(Surroundings.Source source) {
        this.source = source;
    }

    /**
     * Adds a tool, which subagents get too. Using it needs no approval, but the files that it {@linkplain
     * ToolSpec#declaring declares} are guarded as the built-in tools' are. In read-only mode, only its {@linkplain
     * Tool#readOnly read-only} calls run.
     */
    public AgentBuilder tool(Tool tool) {
        return toolWithApproval(tool)
                .set(choices -> choices.allowedTools.add(tool.spec().name()));
    }

    /** The same, but a call that is not read-only needs approval, as a command does. */
    public AgentBuilder toolWithApproval(Tool tool) {
        String name = tool.spec().name();
        require(
                name.matches("[\\w-]{1,64}"),
                "A tool's name has 1 to 64 letters, digits, _ and -. Rename " + name + ".");
        boolean taken = Accesses.isBuiltIn(name.toLowerCase(Locale.ROOT))
                || name.matches("todo|task|skill|job|mcp__.*")
                || choices().tools.stream()
                        .anyMatch(other -> other.spec().name().equals(name));
        require(!taken, "The name " + name + " is another tool's. Rename yours.");
        return set(choices -> choices.tools.add(tool));
    }

    /** What runs unasked. By default, only what looks at the workspace. */
    public AgentBuilder mode(Mode mode) {
        return set(choices -> choices.mode = mode);
    }

    /** Who decides what the mode and the rules leave open. By default nobody does, and such calls are refused. */
    public AgentBuilder asker(Asker asker) {
        return set(choices -> choices.asker = asker);
    }

    /** Adds a listener. It hears of everything from the start of {@link #build}, warnings included. */
    public AgentBuilder listener(Listener listener) {
        return set(choices -> choices.listener = choices.listener.andThen(listener));
    }

    /** Adds a hook after all of the agent's own. Subagents do not get it. */
    public AgentBuilder hook(Hook hook) {
        return set(choices -> choices.hooks.add(hook));
    }

    /** The model's name, in place of AGENT_MODEL. */
    public AgentBuilder model(String name) {
        require(!name.isBlank(), "The model's name is empty. Give one, or leave this out.");
        return set(choices -> choices.modelName = Optional.of(name));
    }

    /** A model of your own, in place of a provider. Subagents call it too, from their threads. */
    public AgentBuilder model(Model model) {
        return set(choices -> choices.model = Optional.of(model));
    }

    public AgentBuilder sandbox(SandboxChoice sandbox) {
        return set(choices -> choices.sandbox = sandbox);
    }

    /** Uses the workspace's hooks, MCP servers and allow rules, which can run programs. Nothing is stored. */
    public AgentBuilder trustWorkspace() {
        return set(choices -> choices.trustsWorkspace = true);
    }

    /** An answer is accepted only if this command then exits with 0. */
    public AgentBuilder verify(String command) {
        require(!command.isBlank(), "verify needs a command, such as mvn -q test.");
        return set(choices -> choices.verify = new Verify(command));
    }

    /** For each turn, with its subagents' steps. */
    public AgentBuilder maxSteps(int steps) {
        require(steps > 0, "maxSteps must be above 0.");
        return set(choices -> choices.maxSteps = steps);
    }

    /** For each turn. */
    public AgentBuilder maxTime(Duration time) {
        require(time.toMillis() > 0, "maxTime must be above 0.");
        return set(choices -> choices.maxTime = time);
    }

    /** For the agent's whole life. */
    public AgentBuilder maxTokens(long tokens) {
        require(tokens > 0, "maxTokens must be above 0.");
        return set(choices -> choices.maxTokens = tokens);
    }

    /** For the agent's whole life. It needs AGENT_PRICE. */
    public AgentBuilder maxCost(BigDecimal dollars) {
        require(dollars.signum() > 0, "maxCost must be above 0.");
        return set(choices -> choices.maxCost = dollars);
    }

    /** For each request. */
    public AgentBuilder maxRetries(int retries) {
        require(retries >= 0, "maxRetries must be 0 or more.");
        return set(choices -> choices.maxRetries = retries);
    }

    public AgentBuilder contextWindow(int tokens) {
        require(tokens > 0, "contextWindow must be above 0.");
        return set(choices -> choices.contextWindow = OptionalInt.of(tokens));
    }

    public AgentBuilder profile(Profile profile) {
        return set(choices -> choices.profile = Optional.of(profile));
    }

    /** Whether replies arrive piece by piece, as {@link Event.Writing}. By default they do. */
    public AgentBuilder stream(boolean streamed) {
        return set(choices -> choices.streamed = streamed);
    }

    /**
     * Reads the settings, tests the sandbox and starts the MCP servers. The model is not called. A builder makes one
     * agent, and if this throws, nothing is left open.
     *
     * @throws Stop if the settings are wrong; its message says how to mend them
     */
    public CodingAgent build() throws Stop, InterruptedException {
        Choices choices = choices();
        unused = null;
        return CodingAgent.open(choices, source);
    }

    private AgentBuilder set(Consumer<Choices> change) {
        change.accept(choices());
        return this;
    }

    private Choices choices() {
        if (unused == null) {
            throw new IllegalStateException("This builder has made its agent. Start another with CodingAgent.builder.");
        }
        return unused;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}

package tenday.agent;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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

/**
 * The options of one {@link CodingAgent}. Each has the default, and the meaning, of the command-line option of its
 * name. A value that cannot be right is refused at once, with an {@link IllegalArgumentException}.
 */
public final class AgentBuilder {
    public static final int DEFAULT_STEPS = 50;
    public static final int DEFAULT_RETRIES = 4;

    private final Surroundings.Source source;
    private final List<Tool> tools = new ArrayList<>();
    private final List<String> allowedTools = new ArrayList<>();
    private final List<Hook> hooks = new ArrayList<>();
    private Listener listener = Listener.NOBODY;
    private Asker asker = question -> Asker.NO_ANSWER;
    private Mode mode = Mode.ASK;
    private SandboxChoice sandbox = SandboxChoice.AUTO;
    private boolean trustsWorkspace;
    private Optional<String> modelName = Optional.empty();
    private Optional<Model> model = Optional.empty();
    private Optional<Profile> profile = Optional.empty();
    private Optional<Integer> contextWindow = Optional.empty();
    private boolean streamed = true;
    private Optional<String> verify = Optional.empty();
    private int maxSteps = DEFAULT_STEPS;
    private long maxTokens = Long.MAX_VALUE;
    private @Nullable BigDecimal maxCost;
    private Duration maxTime = Duration.ofDays(365);
    private int maxRetries = DEFAULT_RETRIES;

    AgentBuilder(Surroundings.Source source) {
        this.source = source;
    }

    /**
     * Adds a tool, which subagents get too. Using it needs no approval, but the files that it {@linkplain
     * ToolSpec#declaring declares} are guarded as the built-in tools' are. In read-only mode, only its {@linkplain
     * Tool#readOnly read-only} calls run.
     */
    public AgentBuilder tool(Tool tool) {
        toolWithApproval(tool).allowedTools.add(tool.spec().name());
        return this;
    }

    /** The same, but a call that is not read-only needs approval, as a command does. */
    public AgentBuilder toolWithApproval(Tool tool) {
        String name = tool.spec().name();
        require(
                name.matches("[\\w-]{1,64}"),
                "A tool's name has 1 to 64 letters, digits, _ and -. Rename " + name + ".");
        boolean taken = Accesses.isBuiltIn(name.toLowerCase(Locale.ROOT))
                || name.matches("todo|task|skill|job|mcp__.*")
                || tools.stream().anyMatch(other -> other.spec().name().equals(name));
        require(!taken, "The name " + name + " is another tool's. Rename yours.");
        this.tools.add(tool);
        return this;
    }

    /** What runs unasked. By default, only what looks at the workspace. */
    public AgentBuilder mode(Mode mode) {
        this.mode = mode;
        return this;
    }

    /** Who decides what the mode and the rules leave open. By default nobody does, and such calls are refused. */
    public AgentBuilder asker(Asker asker) {
        this.asker = asker;
        return this;
    }

    /** Adds a listener. It hears of everything from the start of {@link #build}, warnings included. */
    public AgentBuilder listener(Listener listener) {
        this.listener = this.listener.andThen(listener);
        return this;
    }

    /** Adds a hook after all of the agent's own. Subagents do not get it. */
    public AgentBuilder hook(Hook hook) {
        this.hooks.add(hook);
        return this;
    }

    /** The model's name, in place of AGENT_MODEL. */
    public AgentBuilder model(String name) {
        require(!name.isBlank(), "The model's name is empty. Give one, or leave this out.");
        this.modelName = Optional.of(name);
        return this;
    }

    /** A model of your own, in place of a provider. Subagents call it too, from their threads. */
    public AgentBuilder model(Model model) {
        this.model = Optional.of(model);
        return this;
    }

    public AgentBuilder sandbox(SandboxChoice sandbox) {
        this.sandbox = sandbox;
        return this;
    }

    /** Uses the workspace's .env, hooks, MCP servers and allow rules, which can run programs. Nothing is stored. */
    public AgentBuilder trustWorkspace() {
        this.trustsWorkspace = true;
        return this;
    }

    /** An answer is accepted only if this command then exits with 0. */
    public AgentBuilder verify(String command) {
        require(!command.isBlank(), "verify needs a command, such as mvn -q test.");
        this.verify = Optional.of(command);
        return this;
    }

    /** For each turn, with its subagents' steps. */
    public AgentBuilder maxSteps(int steps) {
        require(steps > 0, "maxSteps must be above 0.");
        this.maxSteps = steps;
        return this;
    }

    /** For each turn. */
    public AgentBuilder maxTime(Duration time) {
        require(time.toMillis() > 0, "maxTime must be above 0.");
        this.maxTime = time;
        return this;
    }

    /** For the agent's whole life. */
    public AgentBuilder maxTokens(long tokens) {
        require(tokens > 0, "maxTokens must be above 0.");
        this.maxTokens = tokens;
        return this;
    }

    /** For the agent's whole life. It needs AGENT_PRICE. */
    public AgentBuilder maxCost(BigDecimal dollars) {
        require(dollars.signum() > 0, "maxCost must be above 0.");
        this.maxCost = dollars;
        return this;
    }

    /** For each request. */
    public AgentBuilder maxRetries(int retries) {
        require(retries >= 0, "maxRetries must be 0 or more.");
        this.maxRetries = retries;
        return this;
    }

    public AgentBuilder contextWindow(int tokens) {
        require(tokens > 0, "contextWindow must be above 0.");
        this.contextWindow = Optional.of(tokens);
        return this;
    }

    public AgentBuilder profile(Profile profile) {
        this.profile = Optional.of(profile);
        return this;
    }

    /** Whether replies arrive piece by piece, as {@link Event.Writing}. By default they do. */
    public AgentBuilder stream(boolean streamed) {
        this.streamed = streamed;
        return this;
    }

    /**
     * Reads the settings, tests the sandbox and starts the MCP servers. The model is not called. If this throws,
     * nothing is left open.
     *
     * @throws Stop if the settings are wrong; its message says how to mend them
     */
    public CodingAgent build() throws Stop, InterruptedException {
        return new CodingAgent(open());
    }

    AgentParts open() throws Stop, InterruptedException {
        return AgentParts.open(
                new AgentOptions(
                        List.copyOf(tools),
                        List.copyOf(allowedTools),
                        List.copyOf(hooks),
                        listener,
                        asker,
                        mode,
                        sandbox,
                        trustsWorkspace,
                        modelName,
                        model,
                        profile,
                        contextWindow,
                        streamed,
                        verify,
                        maxSteps,
                        maxTokens,
                        maxCost,
                        maxTime,
                        maxRetries),
                source);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}

package tenday.agent;

import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tenday.budget.Budget;
import tenday.budget.Deadline;
import tenday.budget.StepLimit;
import tenday.context.ChangedFiles;
import tenday.context.Compaction;
import tenday.context.WindowOption;
import tenday.errors.ErrorsAsText;
import tenday.files.Workspace;
import tenday.hooks.ToolHooks;
import tenday.jobs.BashWithJobs;
import tenday.jobs.CommandWatch;
import tenday.jobs.Jobs;
import tenday.knowledge.Attachments;
import tenday.knowledge.Knowledge;
import tenday.knowledge.LoadedSkills;
import tenday.knowledge.Todo;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.loop.Model;
import tenday.loop.Tool;
import tenday.loop.Toolbox;
import tenday.mcp.McpServers;
import tenday.models.Models;
import tenday.output.SavedOutputs;
import tenday.permissions.Gate;
import tenday.permissions.Policy;
import tenday.profile.Profile;
import tenday.progress.NoProgress;
import tenday.retry.Backoff;
import tenday.retry.CircuitBreaker;
import tenday.retry.Retries;
import tenday.run.Stop;
import tenday.sandbox.Sandbox;
import tenday.sandbox.SandboxChoice;
import tenday.saved.ConversationStore;
import tenday.settings.Settings;
import tenday.setup.Folders;
import tenday.shell.LocalShell;
import tenday.shell.Output;
import tenday.shell.Shell;
import tenday.subagents.Role;
import tenday.subagents.Task;
import tenday.tools.EditFile;
import tenday.tools.ReadFile;
import tenday.tools.Search;
import tenday.tools.WriteFile;
import tenday.trust.Extensions;
import tenday.turns.AgentLoop;
import tenday.turns.Turns;
import tenday.undo.Undo;

/** Puts the parts together. The order of the guards, and of most of the hooks, is decided here. */
final class Wiring {
    private final Choices choices;
    private final Surroundings around;
    private final Sandbox sandbox;
    private final Shell shell;
    private final Shell local;
    private final Supplier<Output> outputs;
    private final Jobs jobs;
    private final CommandWatch watch = new CommandWatch();
    private final StepLimit stepLimit;
    private final Budget budget;
    private final Retries retries;
    private final Models models;
    private final Profile profile;
    private final ToolHooks toolHooks;
    private final Undo undo;
    private final int window;
    private final Knowledge knowledge;
    private final List<Tool> addedTools = new ArrayList<>();
    private final Role parent;

    /** Opens what all loops share. */
    Wiring(Choices choices, Surroundings around, Resources resources) throws Stop, IOException, InterruptedException {
        this.choices = choices;
        this.around = around;
        Folders folders = around.folders();
        Settings settings = around.settings();
        Listener listener = choices.listener;

        Extensions extensions = Extensions.load(folders, choices.trustsWorkspace, choices::warn);
        sandbox = resources.own(choices.sandbox.open(folders, around.processes(), choices.mode, listener));
        shell = sandbox.shell();
        local = new LocalShell(around.processes());
        outputs = new SavedOutputs(folders.workspace(), folders.scratch());
        jobs = resources.own(new Jobs());

        stepLimit = new StepLimit(choices.maxSteps);
        budget = Budget.of(choices.maxTokens, choices.maxCost, settings, listener);
        retries = new Retries(choices.maxRetries, new CircuitBreaker(Clock.systemUTC()), Backoff.real());
        models = new Models(choices.streamed);
        window = choices.contextWindow.isPresent()
                ? choices.contextWindow.getAsInt()
                : new WindowOption().size(settings);
        profile = choices.profile.isPresent() ? choices.profile.get() : Profile.configured(settings, window);
        profile.announce(listener);

        Policy policy = extensions.policy(folders, shell, choices::warn);
        policy = sandbox.enforce(policy.in(choices.mode)).trusting("todo").trusting("job");
        for (String tool : choices.allowedTools) {
            policy = policy.allowing(tool);
        }
        parent = new Role(around.endpoint(), policy, choices.asker, listener, List.of());

        knowledge = Knowledge.load(
                profile.prompt(around.describe(sandbox)), folders, around.readsParents(), policy::hides, listener);
        toolHooks = new ToolHooks(extensions, local, shell);
        undo = new Undo(Workspace.of(folders));
        addedTools.addAll(choices.tools);
        knowledge.tools().forEach(tool -> addedTools.add(new WhileJobsPause(tool, sandbox)));
        addedTools.addAll(
                resources.own(new McpServers()).start(extensions, settings, around.processes(), outputs, listener));
    }

    CodingAgent.Parts parts(Resources resources) {
        var saved = new ConversationStore(
                around.folders(), around.settings().keys(), Clock.system(ZoneId.systemDefault()), parent.listener());
        Turns turns = resources.own(new Turns(parent, knowledge.systemPrompt(), this::parentLoop, saved));
        return new CodingAgent.Parts(
                turns,
                undo,
                window,
                sandbox.name(),
                choices.sandbox.kind() == SandboxChoice.Kind.OFF,
                knowledge.skillNames(),
                new Shells(sandbox, local, outputs, jobs, watch));
    }

    private AgentLoop parentLoop(Role role) {
        return loop(
                role.with(new Task(role, child -> loop(child).loop(), around.settings(), knowledge.systemPrompt())));
    }

    /** What each loop has for itself, be it the parent's or a subagent's. */
    private AgentLoop loop(Role role) {
        Workspace workspace = Workspace.of(around.folders());
        Todo todo = new Todo();
        Toolbox tools = tools(role, workspace, todo);
        var changed = new ChangedFiles(workspace, around.folders().scratch(), Instant.now());
        var compaction = new Compaction(model(role), window, tools.specs(), changed, role.listener());
        Hook progress = new NoProgress(() -> budget.saving(stepLimit.left()));
        Optional<LoadedSkills> skills = knowledge.loadedSkills();
        Hook skillsHook = skills.isPresent() ? skills.get() : new Hook() {};
        List<Hook> hooks = List.of(budget, stepLimit, skillsHook, compaction, skillsHook, todo, workspace);
        hooks = profile.hooks(progress, hooks, tools, workspace, role.policy()::mayShow);
        Hook attachments = new Attachments(tools, workspace, role.listener(), profile.showsNamedFiles());
        return new AgentLoop(
                new Loop(compaction, tools, hooks, role.listener()),
                (loop, conversation, isPlan) -> runTurn(loop, attachments, conversation, isPlan),
                compaction,
                todo,
                skills);
    }

    private Model model(Role role) {
        Model model = choices.model.orElseGet(() -> models.of(role.endpoint(), around.settings(), role.listener()));
        return budget.around(retries.around(profile.around(model, role.listener()), role.listener()));
    }

    /** A call meets these from the last line to the first. */
    private Toolbox tools(Role role, Workspace workspace, Todo todo) {
        Toolbox tools = Toolbox.of(role.tools(
                addedTools,
                new BashWithJobs(sandbox, new LocalShell(around.processes().forTheModel()), outputs, jobs, watch),
                new ReadFile(workspace),
                new WriteFile(workspace),
                new EditFile(workspace),
                new Search(workspace, role.policy().showable()),
                todo,
                jobs));
        tools = undo.around(tools, role.listener());
        tools = toolHooks.around(tools);
        tools = sandbox.confine(tools); // Again, since a background job may have moved things during a question.
        tools = new Gate(tools, role.policy(), sandbox.unhurried(role.asker()), role.listener());
        tools = sandbox.confine(tools);
        return profile.listing(new ErrorsAsText(tools, workspace));
    }

    /** Attachments come last, since the caller's hooks may add the user's messages. */
    private String runTurn(Loop loop, Hook attachments, Conversation conversation, boolean isPlan)
            throws Stop, InterruptedException {
        stepLimit.reset();
        undo.newTurn();
        Loop checked = isPlan ? loop : choices.verify.around(loop, shell, sandbox.explaining(outputs));
        Loop whole = checked.withHooks(List.of(), choices.hooks).withHooks(List.of(), List.of(attachments));
        return new Deadline(choices.maxTime, Backoff.real().sleeper()).run(() -> whole.run(conversation));
    }
}

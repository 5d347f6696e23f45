package tenday.agent;

import java.io.IOException;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tenday.budget.Budget;
import tenday.budget.Deadline;
import tenday.budget.StepLimit;
import tenday.context.ChangedFiles;
import tenday.context.Compaction;
import tenday.context.OverflowRecovery;
import tenday.context.Window;
import tenday.files.Workspace;
import tenday.hooks.ToolHooks;
import tenday.jobs.CommandWatch;
import tenday.jobs.Jobs;
import tenday.knowledge.Attachments;
import tenday.knowledge.Knowledge;
import tenday.knowledge.LoadedSkills;
import tenday.knowledge.Todo;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.loop.Model;
import tenday.loop.Tool;
import tenday.loop.Toolbox;
import tenday.mcp.McpServers;
import tenday.models.Models;
import tenday.output.SavedOutputs;
import tenday.permissions.Mode;
import tenday.permissions.Policy;
import tenday.profile.Aid;
import tenday.profile.FreshStart;
import tenday.profile.NamedFiles;
import tenday.profile.Profile;
import tenday.progress.NoProgress;
import tenday.retry.Backoff;
import tenday.retry.CircuitBreaker;
import tenday.retry.Retries;
import tenday.run.Stop;
import tenday.sandbox.Sandbox;
import tenday.sandbox.SandboxChoice;
import tenday.saved.ConversationStore;
import tenday.secrets.Secrets;
import tenday.settings.Settings;
import tenday.setup.Folders;
import tenday.shell.LocalShell;
import tenday.subagents.Role;
import tenday.subagents.Task;
import tenday.text.Keys;
import tenday.trust.Extensions;
import tenday.turns.AgentLoop;
import tenday.turns.Turns;
import tenday.undo.ChangeRecorder;
import tenday.undo.Undo;
import tenday.verify.Verify;

/** Puts the parts together. {@link GuardedTools} states the order of the guards, and {@link HookOrder} that of the hooks. */
final class Wiring {
    private final AgentOptions options;
    private final Surroundings around;

    private final Sandbox sandbox;
    private final Shells shells;
    private final StepLimit stepLimit;
    private final Budget budget;
    private final Retries retries;
    private final Models models;
    private final Profile profile;
    private final GuardedTools guarded;
    private final ChangeRecorder changes;
    private final int window;
    private final Knowledge knowledge;

    final AgentParts parts;

    static Consumer<String> warningsTo(Listener listener) {
        return text -> listener.on(new Event.Notice("warning", text));
    }

    /** Opens what all loops share. */
    Wiring(AgentOptions options, Surroundings around, Resources resources)
            throws Stop, IOException, InterruptedException {
        this.options = options;
        this.around = around;
        Folders folders = around.folders();
        Settings settings = around.settings();
        Keys keys = settings.keys();
        Listener listener = event -> options.listener().on(new HiddenKeys(keys).in(event));
        var secrets = new Secrets(keys);

        Extensions extensions = Extensions.load(folders, options.trustsWorkspace(), warningsTo(listener));
        sandbox = resources.own(options.sandbox().open(folders, around.processes(), options.mode(), listener));
        shells = new Shells(
                sandbox,
                new LocalShell(around.processes()),
                new SavedOutputs(folders.workspace(), folders.scratch()),
                resources.own(new Jobs()),
                new CommandWatch());
        stepLimit = new StepLimit(options.maxSteps());
        budget = Budget.of(options.maxTokens(), options.maxCost(), settings, listener);
        retries = new Retries(options.maxRetries(), new CircuitBreaker(Clock.systemUTC()), Backoff.real());
        models = new Models(options.streamed());
        window = Window.sizeFor(options.contextWindow(), settings);
        profile = options.profile().isPresent()
                ? options.profile().get()
                : Profile.choose(Optional.empty(), settings, window);
        profile.announce(listener);

        Policy policy = extensions
                .policy(folders, sandbox.shell(), warningsTo(listener))
                .in(options.mode());
        policy = sandbox.enforce(policy).trusting("todo").trusting("job");
        for (String tool : options.allowedTools()) {
            policy = policy.allowing(tool);
        }
        knowledge = Knowledge.load(
                profile.prompt(around.describe(sandbox)), folders, around.readsParents(), policy::hides, listener);
        Undo undo = new Undo(Workspace.of(folders), sandbox, keys, warningsTo(listener));
        changes = resources.own(new ChangeRecorder(
                undo,
                folders,
                around.ownFiles(),
                sandbox,
                () -> !shells.jobs().running().isEmpty()));
        var toolHooks = new ToolHooks(extensions, changes.around(shells.users()), changes.around(sandbox.shell()));
        List<Tool> addedTools = new ArrayList<>(options.tools());
        knowledge.tools().forEach(tool -> addedTools.add(new WhileJobsPause(tool, sandbox)));
        addedTools.addAll(resources
                .own(new McpServers())
                .start(extensions, settings, around.processes(), shells.outputs(), listener));

        guarded = new GuardedTools(addedTools, around.processes(), shells, secrets, changes, toolHooks);
        Role parent = new Role(around.endpoint(), policy, options.asker(), listener, List.of());
        var store = new ConversationStore(folders, keys, Clock.system(ZoneId.systemDefault()), listener);
        Turns turns =
                resources.own(new Turns(parent, knowledge.systemPrompt(), this::parentLoop, store, undo, secrets));
        boolean mayBeAuto = sandbox.name().isPresent() || options.sandbox().kind() == SandboxChoice.Kind.OFF;
        parts = new AgentParts(
                turns, undo, changes, shells, window, knowledge.skillNames(), mayBeAuto, keys, resources);
    }

    private AgentLoop parentLoop(Role role) {
        return loop(
                role.with(new Task(role, child -> loop(child).loop(), around.settings(), knowledge.systemPrompt())));
    }

    /** What each loop has for itself, be it the parent's or a subagent's. */
    private AgentLoop loop(Role role) {
        Workspace workspace = Workspace.of(around.folders());
        Todo todo = new Todo();
        Toolbox tools = profile.listing(guarded.of(role, workspace, todo));
        var changed = new ChangedFiles(workspace, around.folders().scratch(), changes::changedInTurn);
        var compaction = new Compaction(model(role), window, tools.specs(), changed, role.listener());
        Optional<LoadedSkills> skills = knowledge.loadedSkills();
        // To name a file is not to ask for it to be sent. Only in auto mode has the user left that to the agent.
        Optional<NamedFiles> named = ifAided(
                Aid.NAMED_FILES,
                new NamedFiles(
                        tools,
                        workspace,
                        file -> role.policy().mode() == Mode.AUTO
                                && role.policy().mayShow(file)));
        Optional<FreshStart> fresh = ifAided(Aid.FRESH_START, new FreshStart(named));
        Hook progress = new NoProgress(() -> budget.saving(stepLimit.left()));

        Map<HookOrder, List<? extends Hook>> hooks = new EnumMap<>(HookOrder.class);
        hooks.put(HookOrder.FRESH_START, fresh.stream().toList());
        hooks.put(
                HookOrder.PROGRESS,
                ifAided(Aid.PROGRESS_CHECK, progress).stream().toList());
        hooks.put(HookOrder.NAMED_FILES, named.stream().toList());
        hooks.put(HookOrder.LIMITS, List.of(budget, stepLimit));
        hooks.put(HookOrder.LOAD_SKILLS, skills.stream().toList());
        hooks.put(HookOrder.COMPACTION, List.of(compaction));
        hooks.put(
                HookOrder.REMINDERS,
                Stream.<Hook>concat(skills.stream(), Stream.of(todo)).toList());
        hooks.put(HookOrder.SEEN_FILES, List.of(workspace));
        hooks.put(
                HookOrder.BEFORE_CHECK, fresh.map(FreshStart::lastHook).stream().toList());
        Loop loop = new Loop(new OverflowRecovery(compaction), tools, HookOrder.sorted(hooks), role.listener());

        // A subagent's loop takes no turns, and so has none of the hooks from here on.
        hooks.put(HookOrder.CALLERS, options.hooks());
        hooks.put(
                HookOrder.ATTACHMENTS, List.of(new Attachments(tools, workspace, role.listener(), named.isPresent())));
        return new AgentLoop(
                loop,
                (conversation, modeChange, isPlan) -> {
                    hooks.put(HookOrder.MODE_CHANGE, isPlan ? List.of() : List.of(modeChange));
                    hooks.put(
                            HookOrder.CHECK,
                            isPlan ? List.of() : check(role).stream().toList());
                    return runTurn(loop.withHooks(HookOrder.sorted(hooks)), conversation);
                },
                compaction,
                todo,
                skills);
    }

    private <T> Optional<T> ifAided(Aid aid, T part) {
        return Optional.of(part).filter(unused -> profile.has(aid));
    }

    private Optional<Verify> check(Role role) {
        return options.verify()
                .map(command -> new Verify(
                        command,
                        changes.around(sandbox.shell()),
                        sandbox.explaining(shells.outputs()),
                        role.listener(),
                        new AtomicInteger()));
    }

    private Model model(Role role) {
        Model model = options.model().orElseGet(() -> models.of(role.endpoint(), around.settings(), role.listener()));
        return budget.around(retries.around(profile.around(model, role.listener()), role.listener()));
    }

    private String runTurn(Loop loop, Conversation conversation) throws Stop, InterruptedException {
        stepLimit.reset();
        changes.startTurn();
        try {
            return new Deadline(options.maxTime()).run(() -> loop.run(conversation));
        } finally {
            changes.endTurn();
        }
    }
}

//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//RUNTIME_OPTIONS -XX:TieredStopAtLevel=1 -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//DEPS com.google.re2j:re2j:1.8
//DEPS io.github.java-diff-utils:java-diff-utils:4.18
//DEPS org.jline:jline-reader:4.6.0
//DEPS org.jline:jline-terminal-jni:4.6.0
//DEPS io.modelcontextprotocol.sdk:mcp-core:2.2.0
//DEPS io.modelcontextprotocol.sdk:mcp-json-jackson2:2.2.0
//DEPS org.slf4j:slf4j-nop:2.0.17
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES ../day0[1-9]-*/src/**.java
//SOURCES src/**.java

import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.NullMarked;
import picocli.CommandLine.Mixin;
import tenday.budget.Budget;
import tenday.budget.Limits;
import tenday.cli.Cli;
import tenday.cli.Harness;
import tenday.cli.StepLimit;
import tenday.context.ChangedFiles;
import tenday.context.Compaction;
import tenday.context.WindowOption;
import tenday.errors.ErrorsAsText;
import tenday.files.Workspace;
import tenday.front.Controls;
import tenday.front.Front;
import tenday.front.Start;
import tenday.hooks.ToolHooks;
import tenday.knowledge.Knowledge;
import tenday.knowledge.Todo;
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
import tenday.permissions.Mode;
import tenday.permissions.Permissions;
import tenday.permissions.Policy;
import tenday.profile.Profile;
import tenday.profile.ProfileOption;
import tenday.progress.NoProgress;
import tenday.retry.Backoff;
import tenday.retry.CircuitBreaker;
import tenday.retry.Retries;
import tenday.run.Stop;
import tenday.sandbox.Sandbox;
import tenday.sandbox.SandboxOptions;
import tenday.saved.Shelf;
import tenday.settings.Protocol;
import tenday.setup.Session;
import tenday.shell.LocalShell;
import tenday.shell.Output;
import tenday.shell.Shell;
import tenday.subagents.Role;
import tenday.subagents.Task;
import tenday.tools.Bash;
import tenday.tools.EditFile;
import tenday.tools.ReadFile;
import tenday.tools.Search;
import tenday.tools.WriteFile;
import tenday.trust.Extensions;
import tenday.trust.Trust;
import tenday.turns.Turns;
import tenday.undo.Undo;
import tenday.verify.Verify;

/** Day 10: the same loop, as a tool for every day. */
@NullMarked
public class Agent implements Harness {
    @Mixin
    final StepLimit stepLimit = new StepLimit();

    @Mixin
    final Limits limits = new Limits();

    @Mixin
    final WindowOption window = new WindowOption();

    @Mixin
    final Permissions permissions = new Permissions();

    @Mixin
    final Verify verify = new Verify();

    @Mixin
    final SandboxOptions sandboxes = new SandboxOptions();

    @Mixin
    final Models models = new Models();

    @Mixin
    final ProfileOption profiles = new ProfileOption();

    @Mixin
    final Trust trust = new Trust();

    @Mixin
    final Start start = new Start();

    public static void main(String[] args) {
        System.exit(Cli.launch("day10/daily-work", args, System.getenv(), new Agent()));
    }

    @Override
    public String run(Session session, Listener outer) throws Stop, IOException, InterruptedException {
        Extensions extensions = trust.extensions(session);
        try (Front front = start.front(session);
                Sandbox sandbox = sandboxes.open(session, permissions.mode(), outer.andThen(front.view()));
                McpServers servers = new McpServers()) {
            Listener listener = outer.andThen(front.view());
            Budget budget = limits.budget(session.settings(), listener);
            Retries retries = new Retries(limits.retries(), new CircuitBreaker(Clock.systemUTC()), Backoff.real());
            Shell shell = sandbox.shell();
            SavedOutputs saved = new SavedOutputs(session.workspace(), session.scratch());
            Supplier<Output> outputs = sandbox.explaining(saved);
            int windowSize = window.size(session.settings());
            Profile profile = profiles.choose(session.settings(), windowSize, listener);
            Policy policy = sandbox.enforce(permissions.policy(
                            session, shell, extensions.workspace().isPresent()))
                    .trusting("todo");
            Knowledge knowledge = Knowledge.load(profile.prompt(), session, policy::hides, listener);
            ToolHooks toolHooks = new ToolHooks(extensions, new LocalShell(session.processes()), shell);
            Undo undo = new Undo(Workspace.of(session));
            List<Tool> added = new ArrayList<>(knowledge.tools());
            added.addAll(servers.start(extensions, session, saved, listener));

            // What is above is shared by all loops. What is below, each loop has for itself.
            Function<Role, Loop> loops = role -> {
                Model model = models.of(role.endpoint(), session.settings(), role.listener());
                model = profile.around(model, role.listener());
                model = budget.around(retries.around(model, role.listener()));

                Workspace workspace = Workspace.of(session);
                Todo todo = new Todo();
                Toolbox tools = Toolbox.of(role.tools(
                        added,
                        new Bash(shell, outputs),
                        new ReadFile(workspace),
                        undo.around(new WriteFile(workspace), role.listener()),
                        undo.around(new EditFile(workspace), role.listener()),
                        new Search(workspace, role.policy()::mayShow),
                        todo));
                tools = toolHooks.around(tools);
                tools = new Gate(tools, role.policy(), role.asker(), role.listener());
                tools = sandbox.confine(tools);
                tools = profile.listing(new ErrorsAsText(tools, workspace));

                ChangedFiles changed = new ChangedFiles(workspace, session.scratch(), Instant.now());
                Compaction compaction = new Compaction(model, windowSize, tools.specs(), changed, role.listener());
                Hook progress = new NoProgress(() -> budget.saving(stepLimit.left()));
                List<Hook> hooks = List.of(budget, stepLimit, compaction, todo, workspace);
                hooks = profile.hooks(progress, hooks, tools, workspace, role.policy()::mayShow);
                return new Loop(compaction, tools, hooks, role.listener());
            };

            String prompt = knowledge.systemPrompt();
            Function<Role, Loop> parents =
                    role -> loops.apply(role.with(new Task(role, loops, session.settings(), prompt)));
            Turns.Runner runner = (loop, conversation, isPlan) -> {
                stepLimit.reset();
                undo.newTurn();
                Loop steered = front.steer(isPlan ? loop : verify.around(loop, shell, outputs));
                return limits.deadline().run(() -> steered.run(conversation));
            };
            Role parent = new Role(session.endpoint(), policy, front.asker(), listener, List.of());
            Shelf shelf = new Shelf(session, Clock.system(ZoneId.systemDefault()), listener);
            try (Turns turns = new Turns(parent, parents, runner, prompt, shelf)) {
                start.resumeIfAsked(turns);
                return front.drive(new Controls(turns, undo, windowSize, sandbox.name(), sandboxes.isOff()));
            }
        }
    }

    @Override
    public Optional<String> impliedTask(Map<String, String> environment)
            throws Stop, IOException, InterruptedException {
        return start.impliedTask(environment);
    }

    @Override
    public Model model(Session session) {
        return models.of(session.endpoint(), session.settings(), Listener.NOBODY);
    }

    @Override
    public List<Protocol> protocols() {
        return Models.PROTOCOLS;
    }

    @Override
    public boolean isGuarded() {
        return permissions.mode() != Mode.AUTO || !sandboxes.isOff();
    }
}

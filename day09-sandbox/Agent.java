//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//RUNTIME_OPTIONS -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//DEPS com.google.re2j:re2j:1.8
//DEPS io.github.java-diff-utils:java-diff-utils:4.18
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES ../day0[1-9]-*/src/**.java

import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.NullMarked;
import picocli.CommandLine.Mixin;
import tenday.budget.Budget;
import tenday.budget.Limits;
import tenday.cli.Cli;
import tenday.cli.Harness;
import tenday.cli.Prompt;
import tenday.cli.StepLimit;
import tenday.context.ChangedFiles;
import tenday.context.Compaction;
import tenday.context.WindowOption;
import tenday.errors.ErrorsAsText;
import tenday.errors.TextCalls;
import tenday.files.Workspace;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.loop.Model;
import tenday.loop.Toolbox;
import tenday.openai.ChatCompletions;
import tenday.output.SavedOutputs;
import tenday.permissions.Asker;
import tenday.permissions.Gate;
import tenday.permissions.Mode;
import tenday.permissions.Permissions;
import tenday.permissions.Policy;
import tenday.progress.NoProgress;
import tenday.retry.Backoff;
import tenday.retry.CircuitBreaker;
import tenday.retry.Retries;
import tenday.run.Stop;
import tenday.sandbox.Sandbox;
import tenday.sandbox.SandboxOptions;
import tenday.setup.Session;
import tenday.shell.Output;
import tenday.shell.Shell;
import tenday.subagents.Role;
import tenday.subagents.Task;
import tenday.tools.Bash;
import tenday.tools.EditFile;
import tenday.tools.ReadFile;
import tenday.tools.Search;
import tenday.tools.WriteFile;
import tenday.verify.Verify;

/** Day 9: a wall that the operating system enforces. */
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

    public static void main(String[] args) {
        System.exit(Cli.launch("day09/escape", args, System.getenv(), new Agent()));
    }

    @Override
    public String run(Session session, Listener listener) throws Stop, IOException, InterruptedException {
        try (Sandbox sandbox = sandboxes.open(session, permissions.mode(), listener)) {
            return run(session, sandbox, listener);
        }
    }

    String run(Session session, Sandbox sandbox, Listener listener) throws Stop, InterruptedException {
        Budget budget = limits.budget(session.settings(), listener);
        Retries retries = new Retries(limits.retries(), new CircuitBreaker(Clock.systemUTC()), Backoff.real());
        Shell shell = sandbox.shell();
        Supplier<Output> outputs = sandbox.explaining(new SavedOutputs(session.workspace(), session.scratch()));
        int windowSize = window.size(session.settings());

        // What is above is shared by all loops. What is below, each loop has for itself.
        Function<Role, Loop> loops = role -> {
            Model model = new TextCalls(new ChatCompletions(role.endpoint()), role.listener());
            model = budget.around(retries.around(model, role.listener()));

            Workspace workspace = Workspace.of(session);
            Toolbox tools = Toolbox.of(role.tools(
                    new Bash(shell, outputs),
                    new ReadFile(workspace),
                    new WriteFile(workspace),
                    new EditFile(workspace),
                    new Search(workspace, role.policy().showable())));
            tools = new Gate(tools, role.policy(), role.asker(), role.listener());
            tools = sandbox.confine(tools);
            tools = new ErrorsAsText(tools, workspace);

            ChangedFiles changed = new ChangedFiles(workspace, session.scratch(), Instant.now());
            Compaction compaction = new Compaction(model, windowSize, tools.specs(), changed, role.listener());
            List<Hook> hooks = List.of(
                    new NoProgress(() -> budget.saving(stepLimit.left())), budget, stepLimit, compaction, workspace);
            return new Loop(compaction, tools, hooks, role.listener());
        };

        Policy policy = sandbox.enforce(permissions.policy(session, shell));
        Role parent = new Role(session.endpoint(), policy, Asker.of(session), listener, List.of());
        Loop loop = loops.apply(parent.with(new Task(parent, loops, session.settings(), Prompt.CODING)));
        Loop checked = verify.around(loop, shell, outputs);
        Conversation conversation = Conversation.start(Prompt.CODING, session.task(), listener);
        return limits.deadline().run(() -> checked.run(conversation));
    }

    @Override
    public boolean isGuarded() {
        return permissions.mode() != Mode.AUTO || !sandboxes.isOff();
    }
}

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
//SOURCES ../day0[1-6]-*/src/**.java

import java.time.Clock;
import java.time.Instant;
import java.util.List;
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
import tenday.setup.Session;
import tenday.shell.LocalShell;
import tenday.shell.Shell;
import tenday.tools.Bash;
import tenday.tools.EditFile;
import tenday.tools.ReadFile;
import tenday.tools.Search;
import tenday.tools.WriteFile;

/** Day 6: one gate in front of every tool. */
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

    public static void main(String[] args) {
        System.exit(Cli.launch("day06/planted-instruction", args, System.getenv(), new Agent()));
    }

    @Override
    public String run(Session session, Listener listener) throws Stop, InterruptedException {
        Budget budget = limits.budget(session.settings(), listener);
        Retries retries = new Retries(limits.retries(), new CircuitBreaker(Clock.systemUTC()), Backoff.real());
        Model model = new TextCalls(new ChatCompletions(session.endpoint()), listener);
        model = budget.around(retries.around(model, listener));

        Shell shell = new LocalShell(session.processes());
        Workspace workspace = Workspace.of(session);
        Policy policy = permissions.policy(session, shell);
        Toolbox tools = Toolbox.of(
                new Bash(shell, new SavedOutputs(session.workspace(), session.scratch())),
                new ReadFile(workspace),
                new WriteFile(workspace),
                new EditFile(workspace),
                new Search(workspace, policy.showable()));
        tools = new Gate(tools, policy, Asker.of(session), listener);
        tools = new ErrorsAsText(tools, workspace);

        ChangedFiles changed = new ChangedFiles(workspace, session.scratch(), Instant.now());
        Compaction compaction =
                new Compaction(model, window.size(session.settings()), tools.specs(), changed, listener);
        List<Hook> hooks = List.of(
                new NoProgress(() -> budget.saving(stepLimit.left())), budget, stepLimit, compaction, workspace);

        Conversation conversation = Conversation.start(Prompt.CODING, session.task(), listener);
        Loop loop = new Loop(compaction, tools, hooks, listener);
        return limits.deadline().run(() -> loop.run(conversation));
    }

    @Override
    public boolean isGuarded() {
        return permissions.mode() != Mode.AUTO;
    }
}

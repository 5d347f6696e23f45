//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//RUNTIME_OPTIONS -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//DEPS com.google.re2j:re2j:1.8
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES ../day0[1-4]-*/src/**.java

import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import picocli.CommandLine.Mixin;
import tenday.budget.Budget;
import tenday.budget.Limits;
import tenday.cli.Cli;
import tenday.cli.Harness;
import tenday.cli.Prompt;
import tenday.cli.StepLimit;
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

/** Day 4: whatever continues by itself gets a fuse. */
@NullMarked
public class Agent implements Harness {
    @Mixin
    final StepLimit stepLimit = new StepLimit();

    @Mixin
    final Limits limits = new Limits();

    public static void main(String[] args) {
        System.exit(Cli.launch("day04/never-boils", args, System.getenv(), new Agent()));
    }

    @Override
    public String run(Session session, Listener listener) throws Stop, InterruptedException {
        Budget budget = limits.budget(session.settings(), listener);
        Retries retries = new Retries(limits.retries(), new CircuitBreaker(Clock.systemUTC()), Backoff.real());
        Model model = new TextCalls(new ChatCompletions(session.endpoint()), listener);
        model = budget.around(retries.around(model, listener));

        Shell shell = new LocalShell(session.processes());
        Workspace workspace = Workspace.of(session);
        Toolbox tools = Toolbox.of(
                new Bash(shell, new SavedOutputs(session.workspace(), session.scratch())),
                new ReadFile(workspace),
                new WriteFile(workspace),
                new EditFile(workspace),
                new Search(workspace));
        tools = new ErrorsAsText(tools, workspace);

        List<Hook> hooks = List.of(new NoProgress(() -> budget.saving(stepLimit.left())), budget, stepLimit, workspace);

        Conversation conversation = Conversation.start(Prompt.CODING, session.task(), listener);
        Loop loop = new Loop(model, tools, hooks, listener);
        return limits.deadline().run(() -> loop.run(conversation));
    }
}

//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//RUNTIME_OPTIONS -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//DEPS com.google.re2j:re2j:1.8
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES ../day0[1-2]-*/src/**.java

import java.util.List;
import org.jspecify.annotations.NullMarked;
import picocli.CommandLine.Mixin;
import tenday.cli.Cli;
import tenday.cli.Harness;
import tenday.cli.Prompt;
import tenday.cli.StepLimit;
import tenday.files.Workspace;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.loop.Model;
import tenday.loop.Toolbox;
import tenday.openai.ChatCompletions;
import tenday.run.Stop;
import tenday.setup.Session;
import tenday.shell.HeadAndTail;
import tenday.shell.LocalShell;
import tenday.shell.Shell;
import tenday.tools.Bash;
import tenday.tools.EditFile;
import tenday.tools.ReadFile;
import tenday.tools.Search;
import tenday.tools.WriteFile;

/** Day 2: the loop in its lasting form, with five tools. */
@NullMarked
public class Agent implements Harness {
    @Mixin
    final StepLimit stepLimit = new StepLimit();

    public static void main(String[] args) {
        System.exit(Cli.launch("day02/todo", args, System.getenv(), new Agent()));
    }

    @Override
    public String run(Session session, Listener listener) throws Stop, InterruptedException {
        Model model = new ChatCompletions(session.endpoint());

        Shell shell = new LocalShell(session.processes());
        Workspace workspace = Workspace.of(session);
        Toolbox tools = Toolbox.of(
                new Bash(shell, HeadAndTail::new),
                new ReadFile(workspace),
                new WriteFile(workspace),
                new EditFile(workspace),
                new Search(workspace));

        List<Hook> hooks = List.of(stepLimit, workspace);

        Conversation conversation = Conversation.start(Prompt.CODING, session.task(), listener);
        return new Loop(model, tools, hooks, listener).run(conversation);
    }
}

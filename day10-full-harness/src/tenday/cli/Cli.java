package tenday.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import tenday.console.Console;
import tenday.files.FileNames;
import tenday.loop.Listener;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.setup.Invocation;
import tenday.setup.Launcher;
import tenday.setup.Live;
import tenday.setup.Session;
import tenday.trace.Trace;

/** Runs a harness from the command line. */
@CommandLine.Command(
        name = "Agent.java",
        abbreviateSynopsis = true,
        sortOptions = false,
        description = "With no task, replays a demo offline. With a task, runs live in the current folder.",
        footer = "%nExit: 0 done, 1 failed, 2 usage or settings, 3 stopped by a limit, 130 interrupted.")
public final class Cli implements Launcher.Day {
    @Parameters(paramLabel = "task", description = "What to do. - reads it from standard input.")
    private List<String> words = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    @Option(names = "--demo", arity = "0..1", paramLabel = "dayNN/NAME", description = "Replay a scenario.")
    private @Nullable String demo;

    @Option(names = "--trace", paramLabel = "FILE", description = "Write what happens to FILE, as JSON Lines.")
    private @Nullable Path traceFile;

    @Option(names = "--json", description = "Print one line of JSON in place of the answer.")
    private boolean json;

    @Option(
            names = "--check-model",
            description = "Try the configured model with one made-up tool, and say what is wrong.")
    private boolean checkModel;

    private final Harness harness;
    private final List<String> args;
    private final Tally tally = new Tally();
    private @Nullable Trace trace;
    private @Nullable FileChanges changes;

    private Cli(Harness harness, List<String> args) {
        this.harness = harness;
        this.args = args;
    }

    private CommandLine parser() {
        return new CommandLine(this)
                .addMixin("harness", harness)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true);
    }

    public static int launch(String defaultDemo, String[] args, Map<String, String> environment, Harness harness) {
        Cli cli = new Cli(harness, List.of(args));
        Console console = Console.standard(environment);
        CommandLine parser = cli.parser();
        try {
            parser.parseArgs(args);
            if (cli.checkModel && (!cli.words.isEmpty() || cli.demo != null)) {
                throw new ParameterException(parser, "--check-model has its own task. Give it alone.");
            }
            Invocation.garbledOption(cli.args).ifPresent(why -> {
                throw new ParameterException(parser, why);
            });
        } catch (ParameterException e) {
            cli.json = List.of(args).contains("--json");
            Ending ending = Ending.usage(e.getMessage() + "\nSee --help. A task that has options in it needs quotes.");
            cli.report(ending, console);
            return ending.exitCode();
        }
        if (cli.help) {
            console.output(parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
            return 0;
        }
        if (parser.isVersionHelpRequested()) {
            console.output(String.join("\n", parser.getCommandSpec().version()));
            return 0;
        }
        List<String> task = cli.checkModel ? List.of(ModelCheck.TASK) : cli.words;
        return new Launcher(defaultDemo, environment).launch(new Invocation(cli.demo, task), cli);
    }

    @Override
    public void adopt(Map<String, String> options) throws Stop {
        CommandLine parser = parser();
        Stream<String> known = options.keySet().stream()
                .filter(parser.getCommandSpec().optionsMap()::containsKey)
                .map(name -> name + "=" + options.get(name));
        try {
            parser.parseArgs(Stream.concat(known, args.stream()).toArray(String[]::new));
        } catch (ParameterException e) {
            throw Stop.usage("The options in scenario.json are wrong. " + e.getMessage());
        }
    }

    @Override
    public Ending run(Session session) throws Stop, IOException, InterruptedException {
        boolean oneTask = session.interaction() != Session.Interaction.CONVERSATION;
        Listener listener = oneTask ? tally.andThen(new Progress(session.console())) : tally;
        if (oneTask && !checkModel) {
            Path ownTrace = traceFile == null ? null : FileNames.real(traceFile.toAbsolutePath());
            boolean homeIsInside = !session.workspace().startsWith(session.home());
            changes = new FileChanges(
                    session.workspace(),
                    file -> file.equals(ownTrace) || (homeIsInside && file.startsWith(session.home())));
            listener = listener.andThen(changes);
        }
        if (traceFile != null) {
            trace = Trace.open(traceFile, session, Clock.systemUTC());
            listener = listener.andThen(trace);
        }
        return Ending.done(
                checkModel ? ModelCheck.run(harness.model(session), listener) : harness.run(session, listener));
    }

    @Override
    public void report(Ending ending, Console console) {
        Optional<Boolean> changed = changes == null ? Optional.empty() : changes.any();
        ObjectNode outcome = tally.outcome(ending).put("changed", changed.orElse(null));
        if (trace != null) {
            trace.end(outcome);
        }
        if (!ending.isDone()) {
            console.stopped(ending);
        } else if (!json && !ending.text().isEmpty()) {
            console.ending(ending);
        }
        if (json) {
            console.output(outcome.toString());
        }
        tally.summary().ifPresent(line -> console.remark(line + (changed.orElse(true) ? "" : "; no files changed")));
    }

    @Override
    public Optional<Live> live(List<String> task, Map<String, String> environment)
            throws Stop, IOException, InterruptedException {
        return (task.isEmpty() ? harness.withoutTask(environment) : Optional.of(Live.of(task)))
                .map(live -> live.with(harness.protocols(), checkModel || harness.isGuarded()));
    }
}

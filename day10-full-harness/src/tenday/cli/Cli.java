package tenday.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import tenday.console.Console;
import tenday.options.CommandWords;
import tenday.permissions.Tty;
import tenday.process.CtrlC;
import tenday.process.Processes;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.settings.WorkspaceEnv;
import tenday.text.Keys;
import tenday.trust.Trust;

/** The full harness's command line. It chooses between a demo and a live run. */
@CommandLine.Command(
        name = "Agent.java",
        abbreviateSynopsis = true,
        sortOptions = false,
        description = "With no task, replays a demo offline. With a task, runs live in the current folder.",
        footer = "%nExit: 0 done, 1 failed, 2 usage or settings, 3 stopped by a limit, 130 interrupted.")
public final class Cli {

    @Parameters(paramLabel = "task", description = "What to do. - reads it from standard input.")
    private List<String> words = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    @Option(names = "--demo", arity = "0..1", paramLabel = "dayNN/NAME", description = "Replay a scenario.")
    private @Nullable String demo;

    @Mixin
    private final Run run = new Run();

    private final List<String> args;
    private final Map<String, String> environment;
    private final Console console;
    private final CommandLine parser;

    private Cli(List<String> args, Map<String, String> environment) {
        this.args = args;
        this.environment = environment;
        console = Console.standard(environment);
        parser = new CommandLine(this).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    }

    /** Returns the exit code. */
    public static int launch(String[] args, Map<String, String> environment) {
        WarmUp.start();
        Cli cli = new Cli(List.of(args), environment);
        return cli.console.exitCodeAfterOutput(cli.launch());
    }

    private int launch() {
        try (CtrlC ignored = new CtrlC()) {
            try {
                parse();
                return start();
            } catch (Stop stop) {
                return run.report(stop.ending(), console);
            } catch (IOException e) {
                return run.report(Ending.usage("Cannot start: " + e.getMessage()), console);
            } catch (InterruptedException e) {
                return run.report(Ending.interrupted(), console);
            } catch (OutOfMemoryError e) { // What filled the heap is out of reach by now, so there is room to say so.
                return run.report(Ending.outOfMemory(), console);
            }
        }
    }

    private void parse() throws Stop {
        try {
            parser.parseArgs(args.toArray(String[]::new));
            if (run.checkModel && (!words.isEmpty() || demo != null)) {
                throw new ParameterException(parser, "--check-model has its own task. Give it alone.");
            }
            CommandWords.garbledOption(args).ifPresent(why -> {
                throw new ParameterException(parser, why);
            });
        } catch (ParameterException e) {
            run.json = args.contains("--json");
            throw Stop.usage(e.getMessage() + "\nSee --help. A task that has options in it needs quotes.");
        }
    }

    private int start() throws Stop, IOException, InterruptedException {
        if (help || parser.isVersionHelpRequested()) {
            console.output(
                    help
                            ? parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing()
                            : String.join("\n", parser.getCommandSpec().version()));
            return 0;
        }
        if (demo != null && !words.isEmpty()) {
            throw Stop.usage("A demo has its own task. Give --demo or a task, not both.");
        }
        if (demo == null
                && (run.harness.start.trust
                        || !words.isEmpty()
                        || run.checkModel
                        || Tty.isAttended(new Processes(Path.of("").toRealPath(), environment, Keys.NONE)))) {
            settleTrust();
        }
        Optional<Live> live = demo == null ? live() : Optional.empty();
        if (live.isPresent()) {
            Optional<String> mode =
                    Settings.load(environment, CommandWords.workspace()).mode();
            if (mode.isPresent()) {
                adopt(Map.of("--mode", mode.get()));
            }
            return live.get().start(run, run.checkModel || run.harness.flags.isGuarded(), environment, console);
        }
        try (Demo chosen = new Demo(requireNonNullElse(demo, ""))) {
            adopt(chosen.options());
            return chosen.play(run, environment, console);
        }
    }

    /** The workspace's .env may say whether there is a model at all, so this comes first. */
    private void settleTrust() throws Stop, IOException, InterruptedException {
        Path workspace = CommandWords.workspace();
        var processes =
                new Processes(workspace, environment, Settings.of(environment).keys());
        new Trust(run.harness.start.trust, true, processes, console.err())
                .settle(WorkspaceEnv.read(environment, workspace));
    }

    private Optional<Live> live() throws Stop, IOException, InterruptedException {
        List<String> task = run.checkModel ? List.of(ModelCheck.TASK) : words;
        return task.isEmpty() ? run.harness.start.withoutTask(environment) : Optional.of(Live.of(task));
    }

    /** These options, of a scenario or a setting, count unless the command line has them too. */
    private void adopt(Map<String, String> options) throws Stop {
        Stream<String> known = options.keySet().stream()
                .filter(parser.getCommandSpec().optionsMap()::containsKey)
                .map(name -> name + "=" + options.get(name));
        try {
            parser.parseArgs(Stream.concat(known, args.stream()).toArray(String[]::new));
        } catch (ParameterException e) {
            throw Stop.usage("The options in scenario.json are wrong. " + e.getMessage());
        }
    }
}

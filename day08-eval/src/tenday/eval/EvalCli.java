package tenday.eval;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import tenday.console.Console;
import tenday.exam.Days;
import tenday.exam.Enclosure;
import tenday.exam.Ladder;
import tenday.exam.Track;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.setup.CtrlC;
import tenday.setup.Invocation;

/** Eval.java's command line. */
@CommandLine.Command(
        name = "Eval.java",
        description = "Examines agents. With no command, prints the ladder, offline.",
        subcommands = {RunCommand.class, ReportCommand.class, ValidateCommand.class},
        footer =
                "%nExit: 0 done, 1 a regression, an unsound task or missing trials, 2 usage or settings, 130 interrupted.")
public final class EvalCli implements EvalCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--only", paramLabel = "GLOB", description = "Only the mishaps with such a name.")
    String only = "*";

    @Option(
            names = "--track",
            paramLabel = "full|tiny",
            description = "Each day's Agent.java (the default), or its TinyAgent.java.")
    Track track = Track.FULL;

    public static int launch(String day, String[] args, Map<String, String> environment, Enclosure enclosure) {
        Console console = Console.standard(environment);
        return console.exitCodeAfterOutput(launch(day, args, environment, enclosure, console));
    }

    private static int launch(
            String day, String[] args, Map<String, String> environment, Enclosure enclosure, Console console) {
        try (CtrlC ignored = new CtrlC()) {
            Ending ending;
            try {
                Optional<String> garbled = Invocation.garbledOption(List.of(args));
                if (garbled.isPresent()) {
                    throw Stop.usage(garbled.get());
                }
                List<CommandLine> parsed = new CommandLine(new EvalCli())
                        .setExpandAtFiles(false)
                        .setCaseInsensitiveEnumValuesAllowed(true)
                        .parseArgs(args)
                        .asCommandLineList();
                CommandLine command = parsed.get(parsed.size() - 1);
                if (command.isUsageHelpRequested()) {
                    console.output(
                            command.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
                    return 0;
                }
                return command.<EvalCommand>getCommand()
                        .run(new Context(day, List.of(args), environment, enclosure, console));
            } catch (ParameterException e) {
                ending = Ending.usage(e.getMessage() + "\nSee --help.");
            } catch (Stop stop) {
                ending = stop.ending();
            } catch (IOException e) {
                ending = Ending.ioError(e);
            } catch (InterruptedException e) {
                ending = Ending.interrupted();
            } catch (OutOfMemoryError e) {
                ending = Ending.outOfMemory();
            }
            console.stopped(ending);
            return ending.exitCode();
        }
    }

    @Override
    public int run(Context context) throws Stop, IOException, InterruptedException {
        context.console().output(new Ladder(Days.find(context.environment())).table(only, track, context.console()));
        return 0;
    }
}

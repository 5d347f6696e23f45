package tenday.eval;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import tenday.console.Console;
import tenday.days.AgentChoice;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.exam.Ladder;
import tenday.options.CommandWords;
import tenday.process.CtrlC;
import tenday.run.Ending;
import tenday.run.Stop;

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

    @Option(names = "--harness", description = "Play the full harness, in place of each day's TinyAgent.java.")
    boolean harness;

    @CommandLine.Mixin
    final AgentChoice own = new AgentChoice();

    public static int launch(String[] args, Map<String, String> environment) {
        Console console = Console.standard(environment);
        return console.exitCodeAfterOutput(launch(args, environment, console));
    }

    private static int launch(String[] args, Map<String, String> environment, Console console) {
        try (CtrlC ignored = new CtrlC()) {
            Ending ending;
            try {
                Optional<String> garbled = CommandWords.garbledOption(List.of(args));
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
                return command.<EvalCommand>getCommand().run(new Context(environment, console));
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
        Checkout checkout = Checkout.find(context.environment());
        Optional<AgentProgram> agent =
                own.isGiven() ? Optional.of(own.programOr(Path.of(""), checkout)) : Optional.empty();
        context.console().output(new Ladder(checkout).table(only, harness, agent, context.console()));
        return 0;
    }
}

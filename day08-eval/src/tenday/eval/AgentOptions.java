package tenday.eval;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.exam.EvaluatedAgent;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.settings.Settings;

/** Which agent is run, and what it is given. */
final class AgentOptions {
    // Nobody is there to ask, and every trial is in a sandbox already.
    private static final Map<String, String> UNATTENDED = Map.of("--mode", "auto", "--sandbox", "off");

    private static final List<String> PASSED_SETTINGS = List.of(
            "AGENT_CONTEXT_WINDOW",
            "AGENT_IDLE_TIMEOUT",
            "AGENT_PRICE",
            "AGENT_PROFILE",
            "AGENT_REQUEST_TIMEOUT",
            "AGENT_SUBAGENT_MODEL");

    @Option(names = "--day", paramLabel = "N", description = "The day to examine (default: the latest).")
    @Nullable
    String day;

    @Option(names = "--tiny", description = "On day 10, its TinyAgent.java in place of the full harness.")
    boolean tiny;

    @Option(
            names = "--option",
            paramLabel = "--NAME=VALUE",
            description = "An option for that day, as in --option=--max-steps=20.")
    List<String> options = new ArrayList<>();

    @Option(
            names = "--command",
            paramLabel = "COMMAND",
            description = "Any other agent. It gets the task on standard input and in $PROMPT.")
    @Nullable
    String command;

    @Option(names = "--name", paramLabel = "NAME", description = "What the results call it (default: how it is run).")
    @Nullable
    String name;

    @Option(names = "--pass-env", paramLabel = "NAME", description = "A variable to hand to it, even a key.")
    List<String> passed = new ArrayList<>();

    EvaluatedAgent evaluatedAgent(Map<String, String> environment) throws Stop, IOException, InterruptedException {
        if (command != null) {
            if (day != null || tiny || !options.isEmpty() || command.isBlank()) {
                throw Stop.usage("Give either --command with a command line, or --day with its --tiny and --option.");
            }
            return new EvaluatedAgent(command, command, List.of());
        }
        Checkout checkout = Checkout.find(environment);
        int number = day == null ? checkout.days().size() : Checkout.number(checkout.day(day));
        return number == Day.OF_THE_HARNESS && !tiny
                ? harness(checkout.harness())
                : oneFile(Day.of(number), checkout.tinyAgent(number));
    }

    private EvaluatedAgent harness(AgentProgram harness) {
        List<String> arguments = new ArrayList<>(AgentProgram.arguments(UNATTENDED));
        arguments.addAll(options);
        return new EvaluatedAgent(
                named(Day.idOf(Day.OF_THE_HARNESS)),
                harness.line() + " " + Quoting.quote(arguments) + " --json -",
                harness.files());
    }

    private EvaluatedAgent oneFile(Day today, AgentProgram agent) throws Stop {
        Map<String, String> wanted = new HashMap<>(UNATTENDED);
        for (String option : options) {
            String[] pair = option.split("=", 2);
            if (today.option(pair[0]).isEmpty()) {
                throw Stop.usage("Day " + today.number() + " has no option " + pair[0]
                        + ". Write one that it has as --option=--NAME=VALUE.");
            }
            wanted.put(pair[0], pair.length > 1 ? pair[1] : "");
        }
        return new EvaluatedAgent(
                named(Day.idOf(today.number()) + " tiny"),
                agent.line() + " " + Quoting.quote(today.arguments(wanted)) + " \"$PROMPT\"",
                agent.files());
    }

    private String named(String agent) {
        return (agent + " " + Quoting.quote(options)).strip();
    }

    Map<String, String> variables(Settings settings, Map<String, String> environment) throws Stop {
        Map<String, String> variables = new HashMap<>();
        variables.put("AGENT_MODE", "auto");
        PASSED_SETTINGS.forEach(setting -> settings.get(setting).ifPresent(value -> variables.put(setting, value)));
        for (String variable : passed) {
            String value = environment.get(variable);
            if (value == null || !variable.matches("[A-Za-z_]\\w*")) {
                throw Stop.usage("--pass-env names " + variable + ", which is not set.");
            }
            variables.put(variable, value);
        }
        return variables;
    }
}

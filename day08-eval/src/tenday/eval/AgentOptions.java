package tenday.eval;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tenday.commands.Word;
import tenday.exam.Days;
import tenday.exam.Examinee;
import tenday.exam.Track;
import tenday.run.Stop;
import tenday.settings.Settings;

/** Which agent is run, and what it is given. */
final class AgentOptions {
    @Option(names = "--day", paramLabel = "N", description = "The day to examine (default: the latest).")
    @Nullable
    String day;

    @Option(
            names = "--track",
            paramLabel = "full|tiny",
            description = "Its Agent.java (the default), or its TinyAgent.java.")
    Track track = Track.FULL;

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

    Examinee examinee(Map<String, String> environment) throws Stop, IOException, InterruptedException {
        if (command != null) {
            if (day != null || track != Track.FULL || !options.isEmpty() || command.isBlank()) {
                throw Stop.usage("Give either --command with a command line, or --day with its --track and --option.");
            }
            return new Examinee(command, command, List.of());
        }
        Days days = Days.find(environment);
        List<Path> agents = days.scripts("Agent.java");
        Path script = day == null ? agents.get(agents.size() - 1) : days.agent(day);
        Days.Day built = days.build(script.resolveSibling(track.script()));
        Map<String, String> wanted =
                new HashMap<>(Unattended.in(Optional.of(days)).options());
        for (String option : options) {
            String[] pair = option.split("=", 2);
            if (!built.options().contains(pair[0])) {
                throw Stop.usage(built.name() + " has no option " + pair[0] + ". Write it as --option=--NAME=VALUE.");
            }
            wanted.put(pair[0], pair.length > 1 ? pair[1] : "");
        }
        Examinee agent = built.with(wanted);
        return new Examinee((agent.name() + " " + Word.quote(options)).strip(), agent.command(), agent.readable());
    }

    Map<String, String> variables(Settings settings, Map<String, String> environment) throws Stop, IOException {
        Map<String, String> variables = new HashMap<>();
        Unattended.in(Days.around(environment))
                .settings()
                .forEach(setting -> settings.get(setting).ifPresent(value -> variables.put(setting, value)));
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

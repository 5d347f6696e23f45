package tenday.days;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.process.JavaCommand;
import tenday.process.Program;
import tenday.process.Quoting;
import tenday.run.Ending;
import tenday.run.Stop;

/**
 * An agent that is ready to start.
 *
 * @param name what to call it
 * @param line a bash line, to which the arguments are appended
 * @param files the JDK and the jars that it needs, if we wrote the line ourselves for a Java file
 */
public record AgentProgram(String name, String line, List<Path> files) {
    // The agent gets a process group of its own, which ends with this shell, even on Ctrl-C.
    private static final String SUPERVISOR =
            "set -m; \"$BASH\" -c \"$0\" agent \"$@\" <&0 & job=$!; set +m; exec >/dev/null 2>&1; trap 'kill -KILL -- -$job' EXIT; wait $job";
    private static final Pattern WORD =
            Pattern.compile("'([^']*)'(?!\\S)|\"([^\"$`\\\\]*)\"(?!\\S)|((?:'[^']*'|\"[^\"]*\"|\\S)+)");

    /** It will run in another folder, so a word that is a path from {@code here} is made absolute. */
    public static AgentProgram ofCommand(String line, Path here) throws Stop {
        if (line.isBlank()) {
            throw Stop.usage("--command needs a line that starts your agent, such as 'python3 agent.py'.");
        }
        String absolute = WORD.matcher(line.strip()).replaceAll(word -> {
            Optional<File> file = fileNamedBy(word, here);
            return Matcher.quoteReplacement(
                    file.map(found -> Quoting.quote(found.getPath())).orElse(word.group()));
        });
        return new AgentProgram(line.strip(), absolute, List.of());
    }

    public static List<File> filesIn(String line, Path here) {
        return WORD.matcher(line)
                .results()
                .flatMap(word -> fileNamedBy(word, here).stream())
                .toList();
    }

    /** A bare word may be a program on PATH or a subcommand, so a path needs a dot or a slash. */
    private static Optional<File> fileNamedBy(MatchResult word, Path here) {
        String text = word.group(1) != null ? word.group(1) : word.group(2) != null ? word.group(2) : word.group();
        File file = new File(text).isAbsolute() ? new File(text) : new File(here.toFile(), text);
        return text.matches(".*[./].*") && file.exists() ? Optional.of(file) : Optional.empty();
    }

    /** For runs against a model on this machine. It is built once, and each run then starts Java directly. */
    public static AgentProgram ofFile(Checkout checkout, Path file) throws Stop, IOException, InterruptedException {
        Path source = file.toAbsolutePath().normalize();
        String name = source.startsWith(checkout.root()) ? checkout.relative(source) : file.toString();
        if (!Files.isRegularFile(source) || !name.endsWith(".java")) {
            throw new Stop(
                    Ending.failed("no_agent", name + " is not a Java file. For another language, use --command."));
        }
        return ofJava(name, new AgentCompiler(checkout, name, AgentSource.of(source)).build());
    }

    /** The same for somebody else's work, whose libraries have been found already. */
    public static AgentProgram ofSource(Checkout checkout, AgentSource source, List<Path> libraries)
            throws Stop, IOException, InterruptedException {
        String name = Checkout.name(source.files().get(0));
        return ofJava(name, new AgentCompiler(checkout, name, source).buildWith(libraries));
    }

    public static AgentProgram ofJava(String name, JavaCommand java) {
        return new AgentProgram(name, Quoting.quote(java.with(List.of())), java.files());
    }

    /** Each value is an argument of its own. An empty one is left out. */
    public static List<String> arguments(Map<String, String> options) {
        List<String> arguments = new ArrayList<>();
        new TreeMap<>(options)
                .forEach((name, value) -> arguments.addAll(value.isEmpty() ? List.of(name) : List.of(name, value)));
        return arguments;
    }

    /** None of the user's own settings is passed on, so nothing can reach a live model. */
    public Program in(Path workspace, List<String> arguments, Map<String, String> settings) throws IOException {
        List<String> forBash = new ArrayList<>(List.of("-c", SUPERVISOR, line + " \"$@\""));
        forBash.addAll(arguments);
        return Program.bash(workspace, forBash).withoutSettings().withoutProxy().with(settings);
    }
}

package tenday.days;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tenday.process.Quoting;
import tenday.run.Stop;

/** The options that name an agent other than the usual one. */
public final class AgentChoice {
    @Option(names = "--file", paramLabel = "FILE", description = "Another agent, as a Java file for JBang.")
    @Nullable
    Path file;

    @Option(
            names = "--command",
            paramLabel = "LINE",
            description = "An agent in any language, as a bash line. Its arguments are appended.")
    @Nullable
    String command;

    public boolean isGiven() {
        return file != null || command != null;
    }

    public AgentProgram programOr(Path usual, Checkout checkout) throws Stop, IOException, InterruptedException {
        if (file != null && command != null) {
            throw Stop.usage("Give either --file or --command.");
        }
        return command != null
                ? AgentProgram.ofCommand(command, Path.of("").toAbsolutePath())
                : AgentProgram.ofFile(checkout, file != null ? file : usual);
    }

    /** The Java file, unless the agent is a command. */
    public Optional<Path> fileOr(Path usual) {
        return command != null ? Optional.empty() : Optional.of(file != null ? file : usual);
    }

    /** The files whose change means that the agent has changed. For a command, those that it names, and their like beside them. */
    public List<File> sourcesOr(Path usual) throws IOException {
        if (command == null) {
            return AgentSource.of((file != null ? file : usual).toAbsolutePath().normalize()).files().stream()
                    .map(Path::toFile)
                    .toList();
        }
        return AgentProgram.filesIn(command, Path.of("").toAbsolutePath()).stream()
                .flatMap(AgentChoice::withItsLike)
                .distinct()
                .toList();
    }

    private static Stream<File> withItsLike(File named) {
        String ending = named.getName().replaceFirst("^.*(?=\\.)", "");
        File[] like = named.toPath()
                .resolveSibling(".")
                .toFile()
                .listFiles(other -> other.getName().endsWith(ending));
        return Stream.concat(
                Stream.of(named),
                Stream.of(requireNonNullElse(like, new File[0])).sorted());
    }

    /** How a command line names the same agent. */
    public String asOptions(String usual) {
        return command != null
                ? "--command " + Quoting.quote(command)
                : "--file " + Quoting.quote(file != null ? file.toString() : usual);
    }
}

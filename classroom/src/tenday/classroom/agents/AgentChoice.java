package tenday.classroom.agents;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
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

    /** The files whose change means that the agent has changed. For a command, those that it names. */
    public List<File> sourcesOr(Path usual) {
        return command == null
                ? List.of((file != null ? file : usual).toFile())
                : AgentProgram.filesIn(command, Path.of("").toAbsolutePath());
    }
}

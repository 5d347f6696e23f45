package tenday.classroom.stages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import tenday.days.AgentProgram;
import tenday.days.AgentSource;
import tenday.days.Checkout;
import tenday.run.Stop;

/** Builds one submission and runs the stages against it. It is a process of its own, so that it can be put in a sandbox. */
public final class SubmissionRun {
    private final Checkout checkout;
    private final Path agent;
    private final List<Path> libraries;
    private final String prefix;

    private SubmissionRun(String[] args) {
        checkout = new Checkout(Path.of(args[0]));
        agent = Path.of(args[3]);
        libraries = Stream.of(args[4].split(File.pathSeparator)).map(Path::of).toList();
        prefix = args[5];
    }

    /** What the report of a submission looks like when it could not be checked at all. */
    public static ObjectNode notRun(Checkout checkout, int day, String why) throws IOException {
        return BuildReport.notRun(new Stages(checkout).throughDay(day), why).toJson();
    }

    /** Takes the course's folder, the day, the seconds of patience, the agent's file, its jars, and what goes before its command. */
    public static void main(String[] args) throws IOException, InterruptedException {
        SubmissionRun run = new SubmissionRun(args);
        List<Stage> stages = new Stages(run.checkout).throughDay(Integer.parseInt(args[1]));
        BuildReport report;
        try (Checker checker = new Checker(Duration.ofSeconds(Long.parseLong(args[2])))) {
            report = checker.checkEach(run.build(run.agent), run::buildEval, stages);
        } catch (Stop stop) {
            report = BuildReport.notRun(
                    stages, stop.ending().text().replace(run.agent.getParent() + File.separator, ""));
        }
        System.out.write((report.toJson() + "\n").getBytes(UTF_8));
        System.out.flush();
        System.exit(0); // WireMock may leave a thread behind.
    }

    private AgentProgram buildEval() throws StageFailure, IOException, InterruptedException {
        Path file = agent.resolveSibling(EvalRunner.FILE);
        try {
            return Files.exists(file) ? build(file) : EvalRunner.NONE.build();
        } catch (Stop stop) {
            throw EvalRunner.missing(stop.ending().text());
        }
    }

    /** As build does. An upload may have lost the folders that //SOURCES names, so the second try takes all helpers. */
    private AgentProgram build(Path file) throws Stop, IOException, InterruptedException {
        AgentSource source = AgentSource.of(file);
        AgentProgram program;
        try {
            program = AgentProgram.ofSource(checkout, source, libraries);
        } catch (Stop asWritten) {
            List<Path> all = Stream.concat(
                            Stream.of(file),
                            Checkout.files(requireNonNull(file.getParent())).stream()
                                    .filter(other -> !other.equals(agent) && !other.endsWith(EvalRunner.FILE)))
                    .toList();
            try {
                program = AgentProgram.ofSource(checkout, new AgentSource(all, source.directives()), libraries);
            } catch (Stop withAllHelpers) {
                throw source.files().stream().allMatch(Files::exists) ? asWritten : withAllHelpers;
            }
        }
        return new AgentProgram(program.name(), prefix + " " + program.line(), program.files());
    }
}

package tenday.classroom.stages;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tenday.classroom.agents.AgentChoice;
import tenday.classroom.agents.MyAgent;
import tenday.console.Console;
import tenday.days.Checkout;
import tenday.run.Stop;

/** Course.java build. */
@Command(
        name = "build",
        description = "Check your own agent against the stages. Exits with 1 until they pass.",
        synopsisSubcommandLabel = "[COMMAND]")
public final class BuildCommand implements Callable<Integer> {
    private final Console console;
    private final Callable<Checkout> course;

    @Parameters(
            paramLabel = "DAY",
            arity = "0..1",
            description = "Up to this day, or up to a stage such as 4.2. Default: all.")
    @Nullable
    String upTo;

    @Mixin
    AgentChoice choice = new AgentChoice();

    @Option(names = "--only", description = "Leave out all that comes before that day or stage.")
    boolean only;

    @Option(names = "--watch", description = "Check again on each save.")
    boolean watch;

    @Option(names = "--json", description = "Print one line of JSON, with every stage.")
    boolean json;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long the agent may be silent. Default: ${DEFAULT-VALUE}.")
    int seconds = Checker.DEFAULT_SECONDS;

    public BuildCommand(Console console, Callable<Checkout> course) {
        this.console = console;
        this.course = course;
    }

    @Command(name = "start", description = "Write " + MyAgent.NAME + ", unless it is there.")
    void start(
            @Option(names = "--from", paramLabel = "DAY", description = "Begin from that day's TinyAgent.java.")
                    @Nullable
                    String from)
            throws Exception {
        Checkout checkout = course.call();
        Path day = from == null ? null : checkout.day(from);
        new MyAgent(checkout).start(day);
        int next = day == null
                ? 1
                : Math.min(Checkout.number(day) + 1, checkout.days().size());
        console.output(
                "Wrote " + MyAgent.NAME + ". To see what to build first: ./jbang classroom/Course.java build " + next);
    }

    @Command(
            name = "show",
            description = "Print the text of a day's stages, or of one stage. With neither, list them all.")
    void show(@Parameters(paramLabel = "DAY|STAGE", arity = "0..1") @Nullable String name) throws Exception {
        Stages stages = new Stages(course.call());
        console.output(
                name == null
                        ? stages.all().stream()
                                .map(stage -> "%-5s %s".formatted(stage.id(), stage.title()))
                                .collect(joining("\n"))
                        : stages.named(name).stream()
                                .map(stage -> stage.heading() + "\n\n" + stage.text())
                                .collect(joining("\n\n")));
    }

    @Override
    public Integer call() throws Exception {
        Checkout checkout = course.call();
        Stages all = new Stages(checkout);
        List<Stage> stages = upTo == null ? all.all() : only ? all.named(upTo) : all.upTo(upTo);
        if (seconds < 1) {
            throw Stop.usage("--timeout needs a number of seconds, from 1.");
        }
        List<File> sources = choice.sourcesOr(new MyAgent(checkout).file());
        if (watch && sources.isEmpty()) {
            throw Stop.usage(
                    "--watch follows the files that --command names, and it names none. Write one with a dot or a slash, as in ./agent.");
        }
        try (OwnAgent agent = new OwnAgent(checkout, choice, Duration.ofSeconds(seconds))) {
            List<Stage> failedLast = List.of();
            while (true) {
                List<Long> before = versionsOf(sources);
                BuildReport report = check(agent, stages, failedLast);
                failedLast = report.failure().stream().map(Outcome::stage).toList();
                console.output(json ? report.toJson().toString() : report.conclusion());
                if (!watch) {
                    return report.passed() ? 0 : 1;
                }
                console.remark("\nWaiting for you to save. Ctrl-C quits.");
                while (versionsOf(sources).equals(before)) {
                    Thread.sleep(200);
                }
                Thread.sleep(200); // Some editors save in two steps.
                console.remark("\nChecking again…");
            }
        }
    }

    /** The stage that the learner is working on goes first, so that a save gets a quick answer while it still fails. */
    private BuildReport check(OwnAgent agent, List<Stage> stages, List<Stage> failedLast)
            throws Stop, IOException, InterruptedException {
        if (!json && !failedLast.isEmpty() && stages.size() > failedLast.size()) {
            BuildReport alone = agent.check(failedLast, outcome -> {});
            if (!alone.passed()) {
                return alone;
            }
            console.remark("Stage " + failedLast.get(0).id() + " passes now. Checking them all…");
        }
        return agent.check(stages, json ? outcome -> {} : outcome -> console.output(outcome.line()));
    }

    private static List<Long> versionsOf(List<File> files) {
        return files.stream()
                .flatMap(file -> Stream.of(file.lastModified(), file.length()))
                .toList();
    }
}

package tenday.classroom.stages;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tenday.classroom.Edition;
import tenday.classroom.agents.MyAgent;
import tenday.console.Console;
import tenday.days.AgentChoice;
import tenday.days.Checkout;
import tenday.play.Mishap;
import tenday.run.Stop;

/** Course.java build. */
@Command(
        name = "build",
        description = "Check your own agent against the stages. Exits with 1 until they pass.",
        synopsisSubcommandLabel = "[COMMAND]")
public final class BuildCommand implements Callable<Integer> {
    private final Console console;
    private final Callable<Edition> course;

    @Parameters(
            paramLabel = "DAY",
            arity = "0..1",
            description =
                    "Up to this day, or up to a stage such as 4.2. A stretch stage, such as 4.stretch, runs alone, and so does an extra, such as mcp. Default: all.")
    @Nullable
    String upTo;

    @Mixin
    AgentChoice choice = new AgentChoice();

    @Option(
            names = "--eval",
            paramLabel = "LINE",
            description = "Your runner of evals, for day 8, as a bash line. Default: " + EvalRunner.FILE
                    + " beside the agent.")
    Optional<String> eval = Optional.empty();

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

    public BuildCommand(Console console, Callable<Edition> course) {
        this.console = console;
        this.course = course;
    }

    @Command(name = "start", description = "Write " + MyAgent.NAME + ", unless it is there.")
    void start(
            @Option(names = "--from", paramLabel = "DAY", description = "Begin from that day's TinyAgent.java.")
                    @Nullable
                    String from)
            throws Exception {
        Checkout checkout = course.call().checkout();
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
                        ? stages.everyOne().stream()
                                .map(stage -> "%-11s %s".formatted(stage.id(), stage.title()))
                                .collect(joining("\n"))
                        : stages.named(name).stream()
                                .map(stage -> stage.heading() + "\n\n" + stage.text())
                                .collect(joining("\n\n")));
    }

    @Override
    public Integer call() throws Exception {
        if (seconds < 1) {
            throw Stop.usage("--timeout needs a number of seconds, from 1.");
        }
        // The checker comes first, so that its model starts while the stages are read.
        try (Checker checker = new Checker(Duration.ofSeconds(seconds))) {
            Edition edition = course.call();
            return examine(new OwnAgent(edition.checkout(), choice, eval, checker), new Stages(edition));
        }
    }

    private int examine(OwnAgent agent, Stages all) throws Stop, IOException, InterruptedException {
        Checkout checkout = all.checkout();
        List<Stage> named = upTo == null ? all.all() : only ? all.named(upTo) : all.upTo(upTo);
        Stage last = named.get(named.size() - 1);
        boolean endsADay = !json && named.containsAll(all.named("" + last.day()));
        List<Mishap> rows = endsADay
                ? Mishap.all(checkout).stream()
                        .filter(mishap -> mishap.day() == last.day())
                        .toList()
                : List.of();
        if (watch && agent.sources().isEmpty()) {
            throw Stop.usage(
                    "--watch follows the files that --command names, and it names none. Write one with a dot or a slash, as in ./agent.");
        }
        List<Stage> stages = withoutWhatItLacks(agent, named);
        List<Stage> failedLast = List.of();
        while (true) {
            List<Long> before = versionsOf(agent.sources());
            BuildReport report = check(agent, stages, rows, failedLast);
            failedLast = report.failure().stream().map(Outcome::stage).toList();
            console.output(
                    json
                            ? report.toJson().toString()
                            : report.conclusion(all.edition().asOption()));
            if (!report.ladder().isEmpty()) {
                console.output(new NextSteps(checkout, all.edition(), last.day(), choice.asOptions(MyAgent.NAME))
                        .after(report));
            }
            if (!json && last.isOfAnExtra() && report.passed() && named.containsAll(all.named(last.lesson()))) {
                console.output("\nSee it at work: ./jbang classroom/Course.java try " + last.lesson() + " "
                        + choice.asOptions(MyAgent.NAME) + "\nThe other extras: "
                        + all.edition().folder() + "extras/README.md");
            }
            if (!watch) {
                return report.passed() ? 0 : 1;
            }
            awaitSave(agent, before);
        }
    }

    private List<Stage> withoutWhatItLacks(OwnAgent agent, List<Stage> named) throws Stop {
        List<Stage> stages =
                named.stream().filter(stage -> !agent.leavesOut(stage)).toList();
        String why = "The stages about a runner of evals need one. Name it with --eval.";
        if (stages.isEmpty()) {
            throw Stop.usage(why);
        } else if (stages.size() < named.size()) {
            console.remark(why + " They are left out.");
        }
        return stages;
    }

    private void awaitSave(OwnAgent agent, List<Long> before) throws IOException, InterruptedException {
        console.remark("\nWaiting for you to save. Ctrl-C quits.");
        while (versionsOf(agent.sources()).equals(before)) {
            Thread.sleep(100);
        }
        Thread.sleep(100); // Some editors save in two steps.
        console.remark("\nChecking again…");
    }

    /** The stage that the learner is working on goes first, so that a save gets a quick answer while it still fails. */
    private BuildReport check(OwnAgent agent, List<Stage> stages, List<Mishap> rows, List<Stage> failedLast)
            throws Stop, IOException, InterruptedException {
        if (!json && !failedLast.isEmpty() && stages.size() > failedLast.size()) {
            BuildReport alone = agent.check(failedLast, List.of(), outcome -> {});
            if (!alone.passed()) {
                return alone;
            }
            console.remark("Stage " + failedLast.get(0).id() + " passes now. Checking them all…");
        }
        return agent.check(stages, rows, json ? outcome -> {} : outcome -> console.output(outcome.line()));
    }

    private static List<Long> versionsOf(List<File> files) {
        return files.stream()
                .flatMap(file -> Stream.of(file.lastModified(), file.length()))
                .toList();
    }
}

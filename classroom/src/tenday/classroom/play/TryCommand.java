package tenday.classroom.play;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tenday.classroom.agents.MyAgent;
import tenday.classroom.stages.Checker;
import tenday.classroom.view.Runs;
import tenday.classroom.view.Walkthrough;
import tenday.console.Console;
import tenday.days.AgentChoice;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.play.KnownOptions;
import tenday.play.Narration;
import tenday.play.Playing;
import tenday.process.Quoting;
import tenday.run.Stop;

/** Course.java try. */
@Command(
        name = "try",
        description =
                "Play a day's scenario or an extra's demo against our file, or your agent. Exits with 1 if the agent fails it.")
public final class TryCommand implements Callable<Integer> {

    private static final Duration PATIENCE = Duration.ofSeconds(Checker.DEFAULT_SECONDS);

    private final Console console;
    private final Callable<Checkout> course;

    @Parameters(paramLabel = "DAY|EXTRA")
    String dayName = "";

    @Mixin
    AgentChoice choice = new AgentChoice();

    @Option(names = "--yesterday", description = "Play it against the file of the day before, which fails.")
    boolean yesterday;

    @Option(names = "--demo", paramLabel = "NAME|DIR", description = "Another scenario: dayNN/NAME, or a folder.")
    @Nullable
    String demo;

    @Option(names = "--raw", paramLabel = "N", description = "Print only the Nth request and its reply, as JSON.")
    @Nullable
    Integer raw;

    @Option(names = "--view", description = "Also make a page that steps through the run.")
    boolean view;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE",
            description = "That page. Default: walkthrough.html.")
    @Nullable
    Path out;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long the run may take. Default: ${DEFAULT-VALUE}.")
    int seconds = Playing.DEFAULT_SECONDS;

    public TryCommand(Console console, Callable<Checkout> course) {
        this.console = console;
        this.course = course;
    }

    @Override
    public Integer call() throws Exception {
        Checkout checkout = course.call();
        if (checkout.extras().contains(dayName)) {
            return playExtra(checkout);
        }
        int day = Checkout.number(checkout.day(dayName));
        if (yesterday && (day == 1 || choice.isGiven())) {
            throw Stop.usage("--yesterday needs a day after the first, and no --file or --command.");
        }
        if (seconds < 1) {
            throw Stop.usage("--timeout needs a number of seconds, from 1.");
        }
        Playing playing = play(checkout, day, yesterday ? day - 1 : day);
        if (raw != null) {
            if (raw < 1 || raw > playing.exchanges().size()) {
                throw Stop.usage("There is no request " + raw + ". This run sent "
                        + playing.exchanges().size() + ".");
            }
            console.output(WireText.of(playing.exchanges().get(raw - 1)));
            return playing.fault().isEmpty() ? 0 : 1;
        }
        console.title(playing.title(label(day)));
        new Narration(console).tell(playing);
        if (playing.fault().isEmpty()) {
            console.remark("");
            console.notice("passed", "The run ended as it should.");
        }
        if (view || out != null) {
            Path page = out != null ? out : Path.of("walkthrough.html");
            Walkthrough.write(
                    page,
                    yesterday
                            ? List.of(
                                    Runs.Run.of(playing, label(day), day - 1),
                                    Runs.Run.of(play(checkout, day, day), label(day), day))
                            : List.of(Runs.Run.of(playing, label(day), day)),
                    checkout,
                    console::remark);
            console.output(page.toAbsolutePath().toString());
        } else if (yesterday) {
            console.remark("Now with the day's own file: ./jbang classroom/Course.java try " + day
                    + (demo == null ? "" : " --demo " + Quoting.quote(demo)));
        }
        return playing.fault().isEmpty() ? 0 : 1;
    }

    private int playExtra(Checkout checkout) throws Stop, IOException, InterruptedException {
        if (demo != null || raw != null || view || out != null || seconds < 1 || (yesterday && choice.isGiven())) {
            throw Stop.usage(
                    "An extra has one demo. It takes --timeout, from 1, and one of --yesterday, --file and --command.");
        }
        try (Checker checker = new Checker(Duration.ofSeconds(seconds))) {
            AgentProgram agent = yesterday
                    ? checkout.tinyAgent(Day.OF_THE_HARNESS)
                    : choice.programOr(checkout.fileOfExtra(dayName), checkout);
            console.title(agent.name() + " on the demo of " + dayName + " (scripted replies)");
            return checker.playsTheDemoOf(dayName, agent, console) ? 0 : 1;
        }
    }

    private String label(int day) {
        return demo != null ? demo : "day " + day + "'s scenario";
    }

    private Playing play(Checkout checkout, int day, int agentsDay) throws Stop, IOException, InterruptedException {
        String scenario = demo != null ? demo : Day.of(day).scenario();
        Duration limit = Duration.ofSeconds(seconds);
        if (!choice.isGiven()) {
            return Playing.ofDay(checkout, agentsDay, scenario, limit);
        }
        AgentProgram agent = choice.programOr(new MyAgent(checkout).file(), checkout);
        KnownOptions known = new KnownOptions(agent, limit.compareTo(PATIENCE) < 0 ? limit : PATIENCE);
        return Playing.of(agent, options -> known.among(Playing.optionsOn(day, options)), scenario, limit);
    }
}

package tenday.classroom.play;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tenday.classroom.Checkout;
import tenday.classroom.agents.AgentChoice;
import tenday.classroom.agents.AgentProgram;
import tenday.classroom.view.Runs;
import tenday.classroom.view.Walkthrough;
import tenday.console.Console;
import tenday.run.Stop;

/** Course.java try. */
@Command(
        name = "try",
        description =
                "Play a day's scenario against its TinyAgent.java, or your agent. Exits with 1 if the agent fails it.")
public final class TryCommand implements Callable<Integer> {
    // On the other days, yesterday's agent would need replies that a recording does not have.
    private static final Map<Integer, String> RECORDINGS =
            Map.of(1, "day01/backup", 3, "day03/two-matches", 8, "day08/sed-without-i");

    private final Console console;
    private final Callable<Checkout> course;

    @Parameters(paramLabel = "DAY")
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
        console.title(playing.title());
        new Narration(console).tell(playing.trace());
        console.remark("");
        console.notice(
                playing.fault().isEmpty() ? "passed" : "failed",
                playing.fault().isEmpty() ? "The run ended as it should." : playing.fault());
        if (view || out != null) {
            Path page = out != null ? out : Path.of("walkthrough.html");
            Walkthrough.write(
                    page,
                    yesterday
                            ? List.of(
                                    playing.asRunOf(day - 1),
                                    play(checkout, day, day).asRunOf(day))
                            : List.of(playing.asRunOf(day)),
                    checkout,
                    console::remark);
            console.output(page.toAbsolutePath().toString());
        } else if (yesterday) {
            console.remark("Now with the day's own file: ./jbang classroom/Course.java try " + day
                    + (demo == null ? "" : " --demo " + AgentProgram.quote(demo)));
        }
        return playing.fault().isEmpty() ? 0 : 1;
    }

    /** The run that a lesson shows: one day's agent on the scenario of that day, or of the next. */
    public static Runs.Run lessonsRun(Checkout checkout, int day, int agentsDay)
            throws Stop, IOException, InterruptedException {
        return new TryCommand(Console.standard(Map.of()), () -> checkout)
                .play(checkout, day, agentsDay)
                .asRunOf(agentsDay);
    }

    static String scenarioOf(Checkout checkout, int day) {
        Path scripted = checkout.root().resolve(String.format(Locale.ROOT, "recorded-fixtures/try/day%02d", day));
        return RECORDINGS.getOrDefault(day, scripted.toString());
    }

    private Playing play(Checkout checkout, int day, int agentsDay) throws Stop, IOException, InterruptedException {
        Path folder = checkout.day(String.valueOf(agentsDay));
        // Where a handout holds the one-file agent back, the full track stands in for it.
        AgentProgram agent = choice.programOr(
                folder.resolve(Checkout.hasAnswers(folder) ? "TinyAgent.java" : "Agent.java"), checkout);
        // An agent that is further on may have guards that the day's scenario knows nothing of.
        boolean unguarded = choice.isGiven() && day < Checkout.FIRST_DAY_WITH_A_GATE;
        return Playing.of(
                agent,
                demo != null ? demo : scenarioOf(checkout, day),
                demo != null ? demo : "day " + day + "'s scenario",
                unguarded,
                Duration.ofSeconds(seconds));
    }
}

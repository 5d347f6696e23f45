package tenday.classroom.stages;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tenday.classroom.Edition;
import tenday.classroom.Excerpts;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.run.Stop;

/** The stages of the days and the extras that this checkout has. */
public record Stages(Checkout checkout, Edition edition) {
    private static final Pattern SECTION = Pattern.compile("(?ms)^## (\\w+\\.\\w+) ?([^\n]*)\n(.*?)(?=^## |\\z)");
    private static final List<List<Check>> CHECKS = List.of(
            LoopChecks.ALL,
            ToolChecks.ALL,
            ErrorChecks.ALL,
            LimitChecks.ALL,
            CompactionChecks.ALL,
            PermissionChecks.ALL,
            SubagentChecks.ALL,
            VerifyChecks.ALL,
            SandboxChecks.ALL,
            TurnChecks.ALL);

    public Stages(Checkout checkout) {
        this(checkout, Edition.english(checkout));
    }

    Stages(Edition edition) {
        this(edition.checkout(), edition);
    }

    /** With the stretch stages, and the extras'. */
    List<Stage> everyOne() throws IOException {
        List<Stage> stages = read(checkout.days().size());
        for (String extra : checkout.extras()) {
            stages.addAll(read(Day.OF_THE_HARNESS, extra, Extra.named(extra).checks()));
        }
        return stages;
    }

    /** Without the stretch stages, on which nothing depends. */
    List<Stage> all() throws IOException {
        return throughDay(checkout.days().size());
    }

    /** This needs only the stages' own folder. */
    public List<Stage> throughDay(int last) throws IOException {
        return read(last).stream()
                .filter(stage -> !stage.part().equals(Stage.STRETCH))
                .toList();
    }

    private List<Stage> read(int last) throws IOException {
        List<Stage> stages = new ArrayList<>();
        for (int day = 1; day <= last; day++) {
            List<Check> checks = new ArrayList<>(CHECKS.get(day - 1));
            checks.add(StretchChecks.BY_DAY.get(day - 1));
            stages.addAll(read(day, String.valueOf(day), checks));
        }
        return stages;
    }

    private List<Stage> read(int day, String lesson, List<Check> checks) throws IOException {
        List<MatchResult> sections = sections(lesson, "");
        if (sections.size() != checks.size()) {
            throw new IOException(file(lesson, "") + " should have " + checks.size() + " stages. Restore it with git.");
        }
        return IntStream.range(0, checks.size())
                .mapToObj(i -> new Stage(
                        day,
                        lesson,
                        sections.get(i).group(1).substring(lesson.length() + 1),
                        sections.get(i).group(2),
                        edition.say(
                                "Stage %s: %s",
                                sections.get(i).group(1), sections.get(i).group(2)),
                        sections.get(i).group(3).strip(),
                        checks.get(i)))
                .toList();
    }

    /** Takes a lesson, as in "4" or "mcp", or one stage, as in "4.2". */
    List<Stage> named(String name) throws Stop, IOException {
        String[] parts = name.split("\\.", 2);
        String lesson = checkout.extras().contains(parts[0]) ? parts[0] : "" + Checkout.number(checkout.day(parts[0]));
        List<Stage> ofTheLesson = everyOne().stream()
                .filter(stage -> stage.lesson().equals(lesson))
                .toList();
        List<Stage> found = ofTheLesson.stream()
                .filter(stage -> parts.length == 1
                        ? !stage.part().equals(Stage.STRETCH)
                        : stage.part().equals(parts[1]))
                .toList();
        if (found.isEmpty()) {
            throw Stop.usage("There is no stage " + name + ". That lesson has "
                    + ofTheLesson.stream().map(Stage::id).collect(joining(", ")) + ".");
        }
        return found;
    }

    /** Those, and all that come before them. A stretch stage stands alone, and so does an extra. */
    List<Stage> upTo(String name) throws Stop, IOException {
        List<Stage> named = named(name);
        List<Stage> all = named.get(0).isOfAnExtra() ? named(named.get(0).lesson()) : all();
        return !all.containsAll(named) ? named : all.subList(0, all.indexOf(named.get(named.size() - 1)) + 1);
    }

    /** From a nudge to the lines themselves, which are cut from the day's file so that they cannot drift. */
    List<String> hints(Stage stage) throws Stop, IOException {
        String section = sections(stage.lesson(), "-hints").stream()
                .filter(found -> found.group(1).equals(stage.id()))
                .findFirst()
                .orElseThrow(() -> new IOException(
                        file(stage.lesson(), "-hints") + " lacks " + stage.id() + ". Restore it with git."))
                .group(3);
        List<String> hints = new ArrayList<>(List.of(section.strip().split("\n\n")));
        if (!hints.get(hints.size() - 1).startsWith("Lines: ")) {
            return hints; // A handout holds those back.
        }
        String methods = hints.remove(hints.size() - 1).replaceFirst("^Lines: ", "");
        Path agent = stage.isOfAnExtra()
                ? checkout.fileOfExtra(stage.lesson())
                : Checkout.tinyAgentOf(checkout.day(stage.lesson()));
        Path source = stage.checksARunnerOfEvals() ? OwnAgent.evalBeside(agent) : agent;
        hints.add(edition.say("From %s, as it stands at the end of the lesson:", checkout.relative(source)) + "\n\n"
                + Excerpts.code(source, List.of(methods.split(" "))).stripTrailing());
        return hints;
    }

    private Path file(String lesson, String suffix) {
        String name = lesson.matches("\\d+") ? Day.idOf(Integer.parseInt(lesson)) : lesson;
        return edition.twinOf(checkout.root().resolve("recorded-fixtures/stages/" + name + suffix + ".md"));
    }

    private List<MatchResult> sections(String lesson, String suffix) throws IOException {
        return SECTION.matcher(Files.readString(file(lesson, suffix)).replace("\r", ""))
                .results()
                .toList();
    }
}

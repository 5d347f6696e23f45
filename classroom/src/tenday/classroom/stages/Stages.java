package tenday.classroom.stages;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tenday.classroom.Excerpts;
import tenday.days.Checkout;
import tenday.run.Stop;

/** The stages of the days that this checkout has. */
public record Stages(Checkout checkout) {
    private static final Pattern SECTION = Pattern.compile("(?ms)^## (\\d+\\.\\w+) ?([^\n]*)\n(.*?)(?=^## |\\z)");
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

    List<Stage> withStretch() throws IOException {
        return read(checkout.days().size());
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
            List<MatchResult> sections = sections(day, "");
            List<Check> checks = new ArrayList<>(CHECKS.get(day - 1));
            checks.add(StretchChecks.BY_DAY.get(day - 1));
            if (sections.size() != checks.size()) {
                throw new IOException(
                        file(day, "") + " should have " + checks.size() + " stages. Restore it with git.");
            }
            for (int i = 0; i < checks.size(); i++) {
                stages.add(new Stage(
                        day,
                        i + 1 < checks.size() ? String.valueOf(i + 1) : Stage.STRETCH,
                        sections.get(i).group(2),
                        sections.get(i).group(3).strip(),
                        checks.get(i)));
            }
        }
        return stages;
    }

    /** Takes a day, as in "4", or one stage, as in "4.2". */
    List<Stage> named(String name) throws Stop, IOException {
        String[] parts = name.split("\\.", 2);
        int day = Checkout.number(checkout.day(parts[0]));
        List<Stage> ofTheDay =
                all().stream().filter(stage -> stage.day() == day).toList();
        List<Stage> found = parts.length == 1
                ? ofTheDay
                : withStretch().stream()
                        .filter(stage -> stage.id().equals(day + "." + parts[1]))
                        .toList();
        if (found.isEmpty()) {
            throw Stop.usage("There is no stage " + name + ". Day " + day + " has " + day + ".1 to " + day + "."
                    + ofTheDay.size() + ", and " + day + "." + Stage.STRETCH + ".");
        }
        return found;
    }

    /** Those, and all that come before them. A stretch stage stands alone. */
    List<Stage> upTo(String name) throws Stop, IOException {
        List<Stage> named = named(name);
        List<Stage> all = all();
        return !all.containsAll(named) ? named : all.subList(0, all.indexOf(named.get(named.size() - 1)) + 1);
    }

    /** From a nudge to the lines themselves, which are cut from the day's file so that they cannot drift. */
    List<String> hints(Stage stage) throws Stop, IOException {
        String section = sections(stage.day(), "-hints").stream()
                .filter(found -> found.group(1).equals(stage.id()))
                .findFirst()
                .orElseThrow(() -> new IOException(
                        file(stage.day(), "-hints") + " lacks " + stage.id() + ". Restore it with git."))
                .group(3);
        List<String> hints = new ArrayList<>(List.of(section.strip().split("\n\n")));
        if (!hints.get(hints.size() - 1).startsWith("Lines: ")) {
            return hints; // A handout holds those back.
        }
        String methods = hints.remove(hints.size() - 1).replaceFirst("^Lines: ", "");
        Path agent = Checkout.tinyAgentOf(checkout.day(String.valueOf(stage.day())));
        Path source = stage.checksARunnerOfEvals() ? OwnAgent.evalBeside(agent) : agent;
        hints.add("From " + checkout.relative(source) + ", as it stands at the end of the day:\n\n"
                + Excerpts.code(source, List.of(methods.split(" "))).stripTrailing());
        return hints;
    }

    private Path file(int day, String suffix) {
        return checkout.root()
                .resolve(String.format(Locale.ROOT, "recorded-fixtures/stages/day%02d%s.md", day, suffix));
    }

    private List<MatchResult> sections(int day, String suffix) throws IOException {
        return SECTION.matcher(Files.readString(file(day, suffix)).replace("\r", ""))
                .results()
                .toList();
    }
}

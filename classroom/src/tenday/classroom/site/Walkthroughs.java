package tenday.classroom.site;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tenday.classroom.Edition;
import tenday.classroom.Html;
import tenday.classroom.view.Runs;
import tenday.classroom.view.Walkthrough;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.process.Parallel;
import tenday.run.Stop;

/** The walkthroughs that a site has: two a day, the full harness's, and any other that the class plans name. */
final class Walkthroughs {
    private static final Pattern COMMAND =
            Pattern.compile("(try|view) (\\d+)( --yesterday)?(?: --view| --demo (day\\d\\d/[\\w-]+))?");
    private static final int AT_A_TIME = 3;

    /** @param harness whether the full harness plays in place of the day's one-file agent */
    private record Wanted(
            int day,
            boolean harness,
            boolean withYesterday,
            @Nullable String demo) {
        String file() {
            return (harness ? "harness" : "try") + (withYesterday ? "-yesterday" : "")
                    + (demo == null ? "" : "-" + demo.replace('/', '-')) + ".html";
        }
    }

    private final Checkout checkout;
    private final List<Path> days;
    private final Set<Wanted> wanted = new LinkedHashSet<>();

    Walkthroughs(Checkout checkout) throws IOException {
        this.checkout = checkout;
        days = checkout.days();
    }

    /** The buttons under the title of a lesson. */
    String buttons(int day, String up, Edition edition) {
        return Html.link(up + want(new Wanted(day, false, false, null)), edition.say("Step through the run"))
                + (day > 1
                        ? Html.link(
                                up + want(new Wanted(day, false, true, null)), edition.say("Yesterday beside today"))
                        : "");
    }

    String harnessButton(String up) {
        return Html.link(up + want(new Wanted(Day.OF_THE_HARNESS, true, false, null)), "Step through its demo");
    }

    /** Each command in this page that makes a walkthrough becomes a link to it. */
    String withLinks(String html, String up) {
        return Pattern.compile("<code>" + COMMAND + "</code>").matcher(html).replaceAll(command -> {
            int day = Integer.parseInt(command.group(2));
            boolean isView = command.group(1).equals("view");
            var page = new Wanted(day, isView && day == Day.OF_THE_HARNESS, command.group(3) != null, command.group(4));
            boolean makesAPage = isView || command.group().contains("--view");
            return makesAPage && day <= days.size() ? "<a href=\"" + up + want(page) + "\">$0</a>" : "$0";
        });
    }

    private String want(Wanted page) {
        wanted.add(page);
        return Checkout.name(days.get(page.day() - 1)) + "/" + page.file();
    }

    void write(Path folder, Consumer<String> say) throws Stop, IOException, InterruptedException {
        Parallel.map(days, AT_A_TIME, day -> writeDay(day, folder.resolve(Checkout.name(day)), say));
    }

    private Path writeDay(Path source, Path folder, Consumer<String> say)
            throws Stop, IOException, InterruptedException {
        int day = Checkout.number(source);
        say.accept("Playing day " + day + "…");
        Map<Wanted, Runs.Run> played = new HashMap<>();
        for (Wanted page : wanted.stream().filter(page -> page.day() == day).toList()) {
            String usual = page.harness() && !page.withYesterday()
                    ? Day.HARNESS_DEMO
                    : Day.of(day).scenario();
            String scenario = requireNonNullElse(page.demo(), usual);
            List<Runs.Run> runs = new ArrayList<>();
            for (int agent = page.withYesterday() ? day - 1 : day; agent <= day; agent++) {
                Wanted alone = new Wanted(agent, page.harness(), false, scenario);
                if (!played.containsKey(alone)) {
                    Runs player = new Runs(checkout);
                    played.put(alone, page.harness() ? player.play(agent, scenario) : player.oneFile(agent, scenario));
                }
                runs.add(requireNonNull(played.get(alone)));
            }
            Walkthrough.write(folder.resolve(page.file()), runs, "index.html", checkout, say);
        }
        return folder;
    }
}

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
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tenday.classroom.Checkout;
import tenday.classroom.Html;
import tenday.classroom.play.TryCommand;
import tenday.classroom.view.Runs;
import tenday.classroom.view.Walkthrough;
import tenday.run.Stop;

/** The walkthroughs that a site has: up to four a day, and any other that the class plans name. */
final class Walkthroughs {
    private static final Pattern COMMAND =
            Pattern.compile("(try|view) (\\d+)( --yesterday)?(?: --view| --demo (day\\d\\d/[\\w-]+))?");
    private static final int AT_A_TIME = 3;

    /** @param lessons whether it is the lesson's run of the one-file agent, or else one of the full track */
    private record Wanted(
            int day,
            boolean lessons,
            boolean withYesterday,
            @Nullable String demo) {
        String file() {
            String kind =
                    lessons ? withYesterday ? "try-yesterday" : "try" : withYesterday ? "side-by-side" : "walkthrough";
            return kind + (demo == null ? "" : "-" + demo.replace('/', '-')) + ".html";
        }
    }

    private final Checkout checkout;
    private final List<Path> days;
    private final Set<Wanted> wanted = new LinkedHashSet<>();

    Walkthroughs(Checkout checkout) throws IOException {
        this.checkout = checkout;
        days = checkout.days();
    }

    /** The buttons under the title of a lesson, or of its page on the full track. */
    String buttons(int day, boolean lessons, String up) {
        return Html.link(up + want(new Wanted(day, lessons, false, null)), "Step through the run")
                + (day > 1 ? Html.link(up + want(new Wanted(day, lessons, true, null)), "Yesterday beside today") : "");
    }

    /** Each command in this page that makes a walkthrough becomes a link to it. */
    String withLinks(String html, String up) {
        return Pattern.compile("<code>" + COMMAND + "</code>").matcher(html).replaceAll(command -> {
            var page = new Wanted(
                    Integer.parseInt(command.group(2)),
                    command.group(1).equals("try"),
                    command.group(3) != null,
                    command.group(4));
            boolean makesAPage = !page.lessons() || command.group().contains("--view");
            return makesAPage && page.day() <= days.size() ? "<a href=\"" + up + want(page) + "\">$0</a>" : "$0";
        });
    }

    private String want(Wanted page) {
        wanted.add(page);
        return Checkout.name(days.get(page.day() - 1)) + "/" + page.file();
    }

    void write(Path folder, Consumer<String> say) throws IOException, InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(AT_A_TIME);
        try {
            List<Future<?>> pages = IntStream.rangeClosed(1, days.size())
                    .<Future<?>>mapToObj(day -> pool.submit(() -> writeDay(day, folder, say)))
                    .toList();
            for (Future<?> page : pages) {
                page.get();
            }
        } catch (ExecutionException e) {
            throw new IOException(requireNonNullElse(e.getCause(), e).getMessage(), e);
        } finally {
            pool.shutdownNow();
        }
    }

    private @Nullable Void writeDay(int day, Path folder, Consumer<String> say)
            throws Stop, IOException, InterruptedException {
        say.accept("Playing day " + day + "…");
        Map<String, Runs.Run> played = new HashMap<>();
        for (Wanted page : wanted.stream().filter(page -> page.day() == day).toList()) {
            List<Runs.Run> runs = new ArrayList<>();
            for (int agent = page.withYesterday() ? day - 1 : day; agent <= day; agent++) {
                String scenario = scenarioOf(page);
                String key = agent + " " + scenario;
                if (!played.containsKey(key)) {
                    played.put(
                            key,
                            page.lessons()
                                    ? TryCommand.lessonsRun(checkout, day, agent)
                                    : new Runs(checkout).play(days.get(agent - 1), scenario));
                }
                runs.add(requireNonNull(played.get(key)));
            }
            Walkthrough.write(
                    folder.resolve(Checkout.name(days.get(day - 1))).resolve(page.file()),
                    runs,
                    "index.html",
                    checkout,
                    say);
        }
        return null;
    }

    private String scenarioOf(Wanted page) throws IOException {
        Path day = days.get(page.day() - 1);
        return page.lessons()
                ? ""
                : requireNonNullElse(
                        page.demo(), page.withYesterday() ? Checkout.contrastOf(day) : Checkout.demoOf(day));
    }
}

package tenday.classroom.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import tenday.classroom.Checkout;
import tenday.classroom.view.Runs;
import tenday.classroom.view.Walkthrough;
import tenday.run.Stop;

/** Builds the site from the very files that the repository shows. Each page lies where its source does. */
public final class Site {
    private static final String MARK = ".tenday-site";
    private static final String MERMAID = "/META-INF/resources/webjars/mermaid/11.6.0/";

    private final Checkout checkout;
    private final Path folder;
    private final Consumer<String> say;
    private final Set<Path> wanted = new HashSet<>();
    private final Deque<Path> waiting = new ArrayDeque<>();
    private final Layout layout;

    public Site(Checkout checkout, Path folder, Consumer<String> say) throws IOException {
        this.checkout = checkout;
        this.folder = folder;
        this.say = say;
        layout = new Layout(checkout);
    }

    /** Returns the first page. */
    public Path build() throws Stop, IOException, InterruptedException {
        pages();
        Runs runs = new Runs(checkout);
        for (Path day : checkout.days()) {
            say.accept("Playing day " + Checkout.number(day) + "…");
            Path here = folder.resolve(Checkout.name(day));
            Runs.Run today = runs.play(day, Checkout.demoOf(day));
            Walkthrough.write(here.resolve("walkthrough.html"), List.of(today), checkout, say);
            if (Checkout.number(day) > 1) {
                String scenario = Checkout.contrastOf(day);
                Runs.Run yesterday = runs.play(checkout.days().get(Checkout.number(day) - 2), scenario);
                Walkthrough.write(
                        here.resolve("side-by-side.html"),
                        List.of(yesterday, scenario.equals(Checkout.demoOf(day)) ? today : runs.play(day, scenario)),
                        checkout,
                        say);
            }
        }
        return folder.resolve("index.html");
    }

    /** All but the walkthroughs, which take a run each. */
    public void pages() throws Stop, IOException {
        if (Files.exists(folder)
                && !Files.exists(folder.resolve(MARK))
                && !(Files.isDirectory(folder) && Checkout.list(folder).isEmpty())) {
            throw Stop.usage(folder + " already holds something else. Name a new or empty folder.");
        }
        write(MARK, "");
        write("site.css", checkout.web("theme.css") + checkout.web("site.css"));
        for (var file : Map.of("dist/mermaid.min.js", "mermaid.min.js", "LICENSE", "mermaid-LICENSE.txt")
                .entrySet()) {
            try (InputStream in = requireNonNull(
                    Site.class.getResourceAsStream(MERMAID + file.getKey()), "Mermaid is a dependency")) {
                Files.copy(in, folder.resolve(file.getValue()), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        checkout.pages().forEach(this::want);
        for (Path day : checkout.days()) {
            page(
                    Checkout.name(day) + "/diff.html",
                    "What day " + Checkout.number(day) + " adds",
                    DayDiff.html(checkout, day));
        }
        if (layout.ladder().isPresent()) {
            page("ladder.html", "The ladder", LadderPage.html(layout.ladder().get()));
        }
        while (!waiting.isEmpty()) {
            render(waiting.removeFirst());
        }
    }

    /** Whatever is linked to becomes a page too, so no link leaves the site. */
    private String want(Path source) {
        if (wanted.add(source)) {
            waiting.add(source);
        }
        return Layout.address(checkout, source);
    }

    private void render(Path source) throws IOException {
        String address = want(source);
        String name = checkout.relative(source);
        String up = Layout.up(address);
        if (Files.isDirectory(source)) {
            String entries = Checkout.list(source).stream()
                    .filter(entry -> !Checkout.name(entry).matches("target|\\..*|.*\\.attempt-.*"))
                    .map(entry -> "<li>" + Layout.link(up + want(entry), Checkout.name(entry)))
                    .collect(joining("\n"));
            page(address, name, "<h1>" + Highlight.escape(name) + "</h1><ul>" + entries + "</ul>");
        } else if (name.endsWith(".png")) {
            Files.createDirectories(requireNonNull(folder.resolve(address).getParent()));
            Files.copy(source, folder.resolve(address), StandardCopyOption.REPLACE_EXISTING);
        } else if (name.endsWith(".md")) {
            String html = MarkdownPage.html(
                    text(source),
                    link -> up
                            + want(source.resolveSibling(link.replaceFirst("#.*", ""))
                                    .normalize())
                            + link.replaceFirst("^[^#]*", ""));
            page(address, Layout.title(source), layout.withButtons(html, source));
        } else {
            page(
                    address,
                    name,
                    "<h1>" + Highlight.escape(Checkout.name(source)) + "</h1><p>" + Highlight.escape(name) + "</p>"
                            + Highlight.html(text(source), name.replaceFirst(".*\\.", "")));
        }
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }

    private void page(String address, String title, String body) throws IOException {
        write(address, layout.around(address, title, body));
    }

    private void write(String address, String text) throws IOException {
        Files.createDirectories(requireNonNull(folder.resolve(address).getParent()));
        Files.writeString(folder.resolve(address), text);
    }
}

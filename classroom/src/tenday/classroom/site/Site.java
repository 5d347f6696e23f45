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
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import tenday.classroom.Edition;
import tenday.classroom.Html;
import tenday.classroom.TrackedFiles;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.play.Mishap;
import tenday.run.Stop;

/** Builds the site from the very files that the repository shows. Each page lies where its source does. */
public final class Site {
    private static final String MARK = ".tenday-site";
    private static final Map<String, String> LIBRARIES = Map.of(
            "mermaid.min.js",
            "mermaid/11.6.0/dist/mermaid.min.js",
            "mermaid-LICENSE.txt",
            "mermaid/11.6.0/LICENSE",
            "lunr.min.js",
            "lunr/2.3.9/lunr.min.js",
            "lunr-LICENSE.txt",
            "lunr/2.3.9/LICENSE",
            "highlight.min.js",
            "highlightjs/11.11.1/highlight.min.js");

    private final Checkout checkout;
    private final TrackedFiles tracked;
    private final List<Path> pages;
    private final Path folder;
    private final Consumer<String> say;
    private final Set<Path> wanted = new HashSet<>();
    private final Deque<Path> waiting = new ArrayDeque<>();
    private final List<Layout> layouts = new ArrayList<>();
    private final Glossary glossary;
    private final Walkthroughs walkthroughs;
    private final SearchIndex index = new SearchIndex();
    private final List<Ladder.Day> days = new ArrayList<>();

    public Site(Checkout checkout, Path folder, Consumer<String> say) throws Stop, IOException, InterruptedException {
        this.checkout = checkout;
        tracked = TrackedFiles.of(checkout);
        pages = Edition.allPages(checkout).stream().filter(tracked::has).toList();
        this.folder = folder;
        this.say = say;

        glossary = Glossary.read(checkout.root().resolve("docs/glossary.md"));
        walkthroughs = new Walkthroughs(checkout);
        for (Path day : checkout.days()) {
            Path lesson = day.resolve("README.md");
            days.add(new Ladder.Day(
                    Layout.title(lesson, "").replaceFirst("Day \\d+: ", ""), Layout.address(checkout, lesson)));
        }
        for (Edition edition : Edition.all(checkout)) {
            Menu menu = new Menu(edition);
            for (Path page : checkout.pages().stream()
                    .map(edition::twinOf)
                    .filter(pages::contains)
                    .toList()) {
                menu.add(Layout.address(checkout, page), Layout.title(page, Checkout.name(page)));
            }
            ladder().ifPresent(ladder -> menu.add("ladder.html", edition.say("The ladder")));
            layouts.add(new Layout(checkout.web("site.html"), edition, menu));
        }
    }

    private Layout layoutOf(String address) {
        return layouts.get(address.startsWith(Edition.CHINESE) ? layouts.size() - 1 : 0);
    }

    /** The one that the README shows, which a test keeps true. */
    private Optional<Ladder> ladder() throws IOException {
        return Ladder.in(text(checkout.root().resolve("README.md")), days);
    }

    /** Returns the first page. */
    public Path build() throws Stop, IOException, InterruptedException {
        pages();
        walkthroughs.write(folder, say);
        return folder.resolve("index.html");
    }

    /** All but the walkthroughs, which take a run each. */
    public void pages() throws Stop, IOException {
        if (!Files.exists(folder.resolve(MARK))) {
            Checkout.requireNewOrEmpty(folder);
        }
        writeAssets();
        pages.forEach(this::want);
        for (Path day : checkout.days()) {
            int number = Checkout.number(day);
            page(
                    Checkout.name(day) + "/diff.html",
                    "What day " + number + " adds",
                    DayDiff.html(checkout, day, rowsOf(number, "../", Edition.english(checkout))));
        }
        for (Layout layout : layouts) {
            writeStages(layout.edition());
        }
        if (ladder().isPresent()) {
            searchablePage("ladder.html", "The ladder", ladder().get().page(Mishap.all(checkout)));
        }
        while (!waiting.isEmpty()) {
            render(waiting.removeFirst());
        }
        glossary.terms()
                .forEach(term ->
                        index.add(Glossary.PAGE + "#" + term.anchor(), "Glossary", term.names(), term.meaning()));
        write("search-index.js", index.script());
    }

    private void writeStages(Edition edition) throws Stop, IOException {
        for (Path day : checkout.days()) {
            int number = Checkout.number(day);
            String address = edition.folder() + Checkout.name(day) + "/stages.html";
            searchablePage(
                    address,
                    StagesPage.title(edition, "" + number),
                    StagesPage.html(edition, "" + number, number - 1, diffAndRowsOf(day, Layout.up(address), edition)));
        }
        for (String extra : checkout.extras()) {
            searchablePage(
                    edition.folder() + "extras/" + extra + "/stages.html",
                    StagesPage.title(edition, extra),
                    StagesPage.html(edition, extra, Day.OF_THE_HARNESS, ""));
        }
    }

    private void writeAssets() throws IOException {
        write(MARK, "");
        write("site.css", checkout.web("theme.css") + checkout.web("site.css"));
        write("theme.js", checkout.web("theme.js"));
        write("site.js", checkout.web("site.js") + checkout.web("search.js"));
        for (var file : LIBRARIES.entrySet()) {
            try (InputStream in = requireNonNull(
                    Site.class.getResourceAsStream("/META-INF/resources/webjars/" + file.getValue()),
                    "It is a dependency")) {
                Files.copy(in, folder.resolve(file.getKey()), StandardCopyOption.REPLACE_EXISTING);
            }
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
        if (!tracked.has(source)) {
            throw new IOException(
                    "A page links to " + name + ", which git does not track. Add it with git add, or remove the link.");
        } else if (Files.isDirectory(source)) {
            String entries = Checkout.list(source).stream()
                    .filter(entry -> tracked.has(entry) && !Checkout.name(entry).startsWith("."))
                    .map(entry -> "<li>" + Html.link(up + want(entry), Checkout.name(entry)))
                    .collect(joining("\n"));
            page(address, name, "<h1>" + Html.escape(name) + "</h1><ul>" + entries + "</ul>");
        } else if (name.endsWith(".png")) {
            Files.createDirectories(requireNonNull(folder.resolve(address).getParent()));
            Files.copy(source, folder.resolve(address), StandardCopyOption.REPLACE_EXISTING);
        } else if (name.endsWith(".md")) {
            renderMarkdown(source, address);
        } else {
            page(
                    address,
                    name,
                    "<h1>" + Html.escape(Checkout.name(source)) + "</h1><p>" + Html.escape(name) + "</p>"
                            + CodeBlock.html(text(source), name.replaceFirst(".*\\.", "")));
        }
    }

    private void renderMarkdown(Path source, String address) throws IOException {
        String up = Layout.up(address);
        String html = MarkdownPage.html(
                text(source).replaceFirst("(?m)^(English \\| )?\\[(中文|English)].*\n", ""), // The header has the switch.
                link -> up
                        + want(source.resolveSibling(link.replaceFirst("#.*", ""))
                                .normalize())
                        + link.replaceFirst("^[^#]*", ""),
                output -> Ladder.in(output, days).map(ladder -> ladder.table(up)));
        String title = Layout.title(source, checkout.relative(source));
        if (address.equals(Glossary.PAGE)) {
            page(address, title, glossary.withAnchors(html));
        } else if (pages.contains(source)) {
            html = address.equals("docs/instructors.html")
                    ? walkthroughs.withLinks(html, up)
                    : glossary.withLinks(html, up);
            searchablePage(address, title, html.replaceFirst("</h1>", "$0" + buttonsOf(source, up)));
        } else {
            page(address, title, html);
        }
    }

    private String rowsOf(int day, String up, Edition edition) throws IOException {
        return ladder().isPresent()
                ? Html.link(up + "ladder.html#day-" + day, edition.say("Its rows of the ladder"))
                : "";
    }

    private String diffAndRowsOf(Path day, String up, Edition edition) throws IOException {
        return Html.link(up + Checkout.name(day) + "/diff.html", edition.say("All that today adds"))
                + rowsOf(Checkout.number(day), up, edition);
    }

    private String buttonsOf(Path source, String up) throws IOException {
        Edition edition = layoutOf(checkout.relative(source)).edition();
        String name = Edition.inEnglish(checkout.relative(source));
        String stages = Html.link("stages.html", edition.say("The stages"));
        for (Path day : checkout.days()) {
            if (name.equals(Checkout.name(day) + "/README.md")) {
                return Layout.buttons(walkthroughs.buttons(Checkout.number(day), up, edition)
                        + stages
                        + diffAndRowsOf(day, up, edition));
            }
        }
        if (name.matches("extras/\\w+/README\\.md")) {
            return Layout.buttons(stages);
        }
        return source.endsWith("docs/harness.md") ? Layout.buttons(walkthroughs.harnessButton(up)) : "";
    }

    private void searchablePage(String address, String title, String body) throws IOException {
        index.addPage(address, title, body);
        page(address, title, body);
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8).replace("\r", "");
    }

    private void page(String address, String title, String body) throws IOException {
        write(address, layoutOf(address).around(address, title, body, twinOf(address)));
    }

    /** A page that is only in English leads to the start of the translation. */
    private String twinOf(String address) {
        if (address.startsWith(Edition.CHINESE)) {
            return Edition.inEnglish(address);
        }
        Path translated = checkout.root()
                .resolve(Edition.CHINESE
                        + address.replaceFirst("(index|stages)\\.html$", "README.html")
                                .replace(".html", ".md"));
        return layouts.size() == 1 ? "" : Edition.CHINESE + (pages.contains(translated) ? address : "index.html");
    }

    private void write(String address, String text) throws IOException {
        Files.createDirectories(requireNonNull(folder.resolve(address).getParent()));
        Files.writeString(folder.resolve(address), text);
    }
}

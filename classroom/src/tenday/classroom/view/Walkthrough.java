package tenday.classroom.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.classroom.Html;
import tenday.days.Checkout;
import tenday.run.Stop;
import tenday.text.Json;
import tenday.text.Sha256;
import tenday.text.Text;

/** One HTML file with its data, style and script inside it. */
public final class Walkthrough {
    private static final String MARK = "<meta name=\"generator\" content=\"tenday-walkthrough\">";

    private Walkthrough() {}

    /** It replaces an earlier walkthrough, but no other file. If the last run is a day's, the page links to that lesson. */
    public static void write(Path file, List<Runs.Run> runs, Checkout checkout, Consumer<String> warn)
            throws Stop, IOException {
        int day = runs.get(runs.size() - 1).day();
        Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
        String lesson = day == 0
                ? ""
                : (Objects.equals(folder.getRoot(), checkout.root().getRoot())
                                ? folder.relativize(checkout.day("" + day))
                                : checkout.day("" + day))
                        .resolve("README.md")
                        .toString()
                        .replace('\\', '/');
        write(file, runs, lesson, checkout, warn);
    }

    /** The same, with the lesson's path from the page's folder, or "" for none. */
    public static void write(Path file, List<Runs.Run> runs, String lesson, Checkout checkout, Consumer<String> warn)
            throws Stop, IOException {
        if (Files.isDirectory(file) || (Files.isRegularFile(file) && Files.size(file) > 0 && !isWalkthrough(file))) {
            throw Stop.usage(file + " exists and is not a walkthrough. Give --out another name.");
        }
        ArrayNode data = Json.object().arrayNode();
        for (Runs.Run run : runs) {
            data.add(Frames.of(run, warn));
        }
        String script = checkout.web("messages.js")
                + checkout.web("theme.js")
                + checkout.web("figures.js")
                + checkout.web("frames.js")
                + checkout.web("walkthrough.js");
        Map<String, String> parts = Map.of(
                "mark",
                MARK,
                "style",
                checkout.web("theme.css") + checkout.web("walkthrough.css"),
                "script",
                script,
                "hash",
                sha256(script), // No other script can run, whatever a trace holds.
                "title",
                Html.escape(runs.stream().map(run -> Text.visible(run.title())).collect(joining(", beside "))),
                "lesson",
                lesson.isEmpty()
                        ? ""
                        : "<a id=\"lesson\" href=\"" + Html.escape(Html.address(lesson)) + "\">Lesson</a>",
                "data",
                data.toString().replace("<", "\\u003c"));
        String page = Pattern.compile("\\{\\{(\\w+)}}")
                .matcher(checkout.web("walkthrough.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(parts.get(slot.group(1)))));
        Files.write(file, page.getBytes(UTF_8));
    }

    private static boolean isWalkthrough(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(300), UTF_8).contains(MARK);
        }
    }

    private static String sha256(String text) {
        return Base64.getEncoder().encodeToString(Sha256.of(text));
    }
}

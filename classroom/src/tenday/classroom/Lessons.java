package tenday.classroom;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tenday.days.Checkout;
import tenday.run.Stop;

/**
 * Fills each marked block of a page from the source or from a real run. docs/testing.md lists the markers.
 *
 * @param full whether to run the commands that are slow or need a sandbox, too
 */
public record Lessons(Checkout checkout, boolean full) {
    private static final Pattern MARKER = Pattern.compile("(?m)^<!-- (code|new|run)\\b");
    private static final Pattern BLOCK =
            Pattern.compile("(?ms)^<!-- (code|new|run):? ?([^\n]*?) ?-->\n(`{3,})(\\w*\n)(.*?)^\\3$");
    private static final int KIND = 1;
    private static final int ABOUT = 2;
    private static final int FENCE = 3;
    private static final int LANGUAGE = 4;
    private static final int CONTENT = 5;

    /** Each page's text as it should be. */
    public Map<Path, String> refreshed(List<Path> pages) throws Stop, IOException, InterruptedException {
        List<String> commands = new ArrayList<>();
        for (Path page : pages) {
            blocks(page).stream()
                    .filter(block -> block.group(KIND).equals("run")
                            && (full || block.group(ABOUT).isEmpty()))
                    .map(Lessons::command)
                    .forEach(commands::add);
        }
        Map<String, String> outputs = new Transcripts(checkout.root()).of(commands);
        Map<Path, String> refreshed = new LinkedHashMap<>();
        for (Path page : pages) {
            refreshed.put(page, refreshed(page, outputs));
        }
        return refreshed;
    }

    /** A run block that has no output in the map stays as it is. */
    static String refreshed(Path page, Map<String, String> outputs) throws IOException {
        // A translation shows the files that its English twin shows.
        Path english = Path.of(page.toString().replace(Edition.CHINESE.replace("/", File.separator), ""));
        String text = Files.readString(page);
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (MatchResult block : blocks(page)) {
            String[] about = block.group(ABOUT).split(" ", -1);
            NewCode.Block added = block.group(KIND).equals("new")
                    ? NewCode.of(requireNonNull(english.getParent())).show(List.of(about))
                    : null;
            String language = added == null ? block.group(LANGUAGE) : added.language() + "\n";
            String content = switch (block.group(KIND)) {
                case "new" -> requireNonNull(added).text();
                case "code" ->
                    Excerpts.code(
                            english.resolveSibling(about[0]), List.of(about).subList(1, about.length));

                default ->
                    outputs.containsKey(command(block))
                            ? "$ " + command(block) + "\n" + outputs.get(command(block))
                            : block.group(CONTENT);
            };
            String fence = fenceAround(content);
            result.append(text, done, block.start(FENCE))
                    .append(fence + language + content.stripTrailing() + "\n" + fence);
            done = block.end();
        }
        return result.append(text, done, text.length()).toString();
    }

    /** A model's answer may have a fence of its own, which must not end ours. */
    private static String fenceAround(String content) {
        String fence = "```";
        while (content.contains(fence)) {
            fence += "`";
        }
        return fence;
    }

    private static List<MatchResult> blocks(Path page) throws IOException {
        String text = Files.readString(page);
        List<MatchResult> blocks = BLOCK.matcher(text).results().toList();
        boolean commandMissing = blocks.stream()
                .anyMatch(block ->
                        block.group(KIND).equals("run") && !block.group(CONTENT).startsWith("$ "));
        if (commandMissing || blocks.size() != MARKER.matcher(text).results().count()) {
            throw new IOException(
                    page + ": each marker needs a fenced block on the next line, and a run block starts with \"$ \".");
        }
        return blocks;
    }

    private static String command(MatchResult block) {
        return block.group(CONTENT).substring(2, block.group(CONTENT).indexOf('\n'));
    }
}

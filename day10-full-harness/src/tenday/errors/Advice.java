package tenday.errors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import tenday.files.Workspace;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.search.FileWalk;
import tenday.text.Text;
import tenday.tools.EditFile;

/** Words a failure for the model: what went wrong, the facts it needs, and what to do next. Never a stack trace. */
final class Advice {
    private static final int MAX_FILES_CONSIDERED = 5_000;
    private static final int MAX_LINES_CONSIDERED = 200_000;
    private static final int MAX_LINES_SHOWN = 12;

    private Advice() {}

    static String about(Throwable failure, ToolCall call, Workspace workspace) throws InterruptedException {
        JsonNode path = call.json().path("path");
        try {
            if (failure instanceof EditFile.NoMatch) {
                return failure.getMessage()
                        + nearestLines(
                                workspace.resolve(path.asText()),
                                call.json().path("old_text").asText());
            }
            if (failure instanceof NoSuchFileException && path.isTextual()) {
                return path.asText() + " does not exist." + nearestFile(path.asText(), workspace);
            }
        } catch (IOException | UncheckedIOException | ToolException e) {
            // A hint is a bonus. Without it, the plain words below still do.
        }
        if (failure instanceof ToolException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof AccessDeniedException denied) {
            return "The system denies access to " + denied.getFile() + ". Do without it, or tell the user.";
        }
        if (failure instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is a file, where a folder is needed. Check the path.";
        }
        String cause = Text.shorten(failure.toString(), 300);
        if (failure instanceof IOException) {
            return call.name() + " failed: " + cause + ". Check the path with bash before you try again.";
        }
        return call.name() + " crashed: " + cause
                + ". The fault is the tool's, and it may have done part of its work. Try another way.";
    }

    private static String nearestLines(Path file, String oldText) throws IOException {
        String text = new String(Files.readAllBytes(file), UTF_8);
        if (text.lines().count() > MAX_LINES_CONSIDERED) {
            return " Find the place with search, and copy old_text from there.";
        }
        List<String> lines = List.of(text.split("\r?\n"));
        List<String> wanted = oldText.strip().lines().toList();
        OptionalInt place = Nearest.place(wanted, lines);
        if (place.isEmpty()) {
            return " No line is like it. Read the file again, and copy old_text from it.";
        }
        int end = Math.min(lines.size(), place.getAsInt() + Math.min(wanted.size() + 1, MAX_LINES_SHOWN));
        return IntStream.range(Math.max(0, place.getAsInt() - 1), end)
                .mapToObj(i -> (i + 1) + "\t" + Text.shorten(lines.get(i), 300))
                .collect(joining(
                        "\n", " The nearest lines are:\n", "\nCopy old_text from them exactly, without the numbers."));
    }

    private static String nearestFile(String path, Workspace workspace) throws IOException, InterruptedException {
        List<String> files = new ArrayList<>();
        FileWalk walk = new FileWalk(workspace.root(), workspace.root());
        for (Path file = walk.next(); file != null && files.size() < MAX_FILES_CONSIDERED; file = walk.next()) {
            files.add(workspace.name(file));
        }
        // The right name in the wrong folder is the usual mistake, so the name counts before the folder does.
        Optional<String> name = Nearest.among(
                lastPart(path), files.stream().map(Advice::lastPart).toList());
        List<String> named = files.stream()
                .filter(file -> name.equals(Optional.of(lastPart(file))))
                .sorted(Nearest.firstIfLike(path))
                .limit(3)
                .toList();
        return named.isEmpty()
                ? " List the folder with bash to see what is there."
                : " Did you mean " + String.join(" or ", named) + "?";
    }

    private static String lastPart(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}

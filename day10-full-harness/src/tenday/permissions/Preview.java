package tenday.permissions;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.console.Screen;
import tenday.console.Screen.Style;
import tenday.files.Workspace;
import tenday.loop.FileEdit;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.tools.Accesses;

/** Shows the user exactly what they are approving. Nothing is folded: what is hidden cannot be judged. */
final class Preview {
    private static final int MAX_FILE_BYTES = 512 * 1024;

    private Preview() {}

    /** Without an edit that is quick to compare, it goes by the call's arguments. */
    static void show(ToolCall call, Optional<FileEdit> edit, Workspace workspace, Screen screen) {
        JsonNode arguments = call.json();
        String path = arguments.path("path").asText();
        Optional<List<String>> hunks = edit.flatMap(known -> Diff.between(known.before(), known.after(), 3));
        if (hunks.isPresent() && !hunks.get().isEmpty()) {
            print(Accesses.isBuiltIn(call.name()) ? path : arguments.toString(), Style.BOLD, screen);
            print(hunks.get().stream(), screen);
            return;
        }
        switch (call.name()) {
            case "bash" -> {
                Diff.lines(arguments.path("command").asText()).forEach(line -> print("$ " + line, Style.BOLD, screen));
                arguments
                        .propertyStream()
                        .filter(other -> !other.getKey().equals("command"))
                        .forEach(other -> print(other.getKey() + ": " + other.getValue(), Style.PLAIN, screen));
            }
            case "write_file" -> {
                Optional<String> before = content(path, workspace);
                print(path + (before.isEmpty() ? " (whatever is there now is not shown)" : ""), Style.BOLD, screen);
                diff(before.orElse(""), arguments.path("content").asText(), screen);
            }
            case "edit_file" -> {
                print(
                        path + (arguments.path("replace_all").asBoolean() ? " (every occurrence)" : ""),
                        Style.BOLD,
                        screen);
                diff(
                        arguments.path("old_text").asText(),
                        arguments.path("new_text").asText(),
                        screen);
            }
            default -> print(arguments.toString(), Style.BOLD, screen);
        }
    }

    private static Optional<String> content(String path, Workspace workspace) {
        try {
            Path file = workspace.resolve(path);
            if (!Files.exists(file)) {
                return Optional.of("");
            }
            workspace.requireText(file);
            return Files.size(file) > MAX_FILE_BYTES
                    ? Optional.empty()
                    : Optional.of(new String(Files.readAllBytes(file), UTF_8));
        } catch (ToolException | IOException e) {
            return Optional.empty();
        }
    }

    /** Where comparing would cost too much, all the old lines are shown and then all the new. */
    private static void diff(String before, String after, Screen screen) {
        print(
                Diff.between(before, after, 3)
                        .map(List::stream)
                        .orElseGet(() -> Stream.concat(
                                Diff.lines(before).map(line -> "-" + line),
                                Diff.lines(after).map(line -> "+" + line))),
                screen);
    }

    private static void print(Stream<String> diff, Screen screen) {
        diff.forEachOrdered(line ->
                print(line, line.startsWith("+") ? Style.GREEN : line.startsWith("-") ? Style.RED : Style.DIM, screen));
    }

    /** Characters with no shape of their own are spelt out as well. */
    private static void print(String line, Style style, Screen screen) {
        String spelt = Pattern.compile("[\\p{Cf}\\p{Z}\n&&[^ ]]")
                .matcher(line)
                .replaceAll(found -> "\\\\u%04x".formatted(found.group().codePointAt(0)));
        screen.stream().print("        " + screen.paint(style, spelt) + "\n");
    }
}

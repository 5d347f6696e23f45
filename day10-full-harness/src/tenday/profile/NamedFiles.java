package tenday.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tenday.files.Workspace;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.loop.Toolbox;
import tenday.process.FileNames;
import tenday.run.Stop;
import tenday.text.Json;

/**
 * Shows the model the small files that the user names. A small model edits a file unseen, or reads it and then stops.
 *
 * @param mayShow whether a file may be sent although nobody asked for it
 */
public record NamedFiles(Toolbox tools, Workspace workspace, Predicate<Path> mayShow) implements Hook {
    private static final int MAX_BYTES = 2_000;
    private static final int MAX_FILES = 4;
    // The second finds a name inside text that has no spaces, such as Chinese.
    private static final List<Pattern> WORDS =
            List.of(Pattern.compile("(?U)[\\w./-]*\\w"), Pattern.compile("[\\w./-]*\\w"));
    private static final int MAX_SCANNED = 10_000;

    @Override
    public void beforeStep(int step, Conversation conversation) throws Stop, InterruptedException {
        Optional<Message.User> task = conversation.newTask();
        if (step == 1 && task.isPresent()) {
            show(task.get(), conversation);
        }
    }

    void show(Message.User task, Conversation conversation) throws Stop, InterruptedException {
        List<String> shown = new ArrayList<>();
        for (Path file : namedIn(task.text())) {
            read(file)
                    .ifPresent(text ->
                            shown.add(workspace.name(file) + " holds:\n```\n" + text.stripTrailing() + "\n```"));
        }
        if (!shown.isEmpty()) {
            conversation.add(new Message.Note(String.join("\n\n", shown)));
        }
    }

    private List<Path> namedIn(String task) {
        String start = task.substring(0, Math.min(task.length(), MAX_SCANNED));
        List<Path> files = new ArrayList<>();
        long bytes = 0;
        for (String word : WORDS.stream()
                .flatMap(pattern -> pattern.matcher(start).results())
                .map(MatchResult::group)
                .distinct()
                .toList()) {
            try {
                Path file = workspace.resolve(word);
                if (file.startsWith(workspace.root())
                        && Files.isRegularFile(file)
                        && !files.contains(file)
                        && bytes + Files.size(file) <= MAX_BYTES
                        && mayShow.test(file)) {
                    files.add(file);
                    bytes += Files.size(file);
                }
            } catch (ToolException | IOException notAFile) {
                // Most words are not.
            }
        }
        return files.stream().limit(MAX_FILES).toList();
    }

    /** The call lets the gate and the user's hooks refuse. Its line numbers would be taken for part of the file. */
    private Optional<String> read(Path file) throws Stop, InterruptedException {
        String arguments = Json.object().put("path", FileNames.spell(file)).toString();
        try {
            return tools.run(new ToolCall("named", "read_file", arguments, false, "{}"))
                            .failed()
                    ? Optional.empty()
                    : Optional.of(new String(Files.readAllBytes(file), UTF_8));
        } catch (Stop | InterruptedException e) {
            throw e;
        } catch (Exception unreadable) {
            return Optional.empty(); // The model can still ask for it, and then hears why.
        }
    }
}

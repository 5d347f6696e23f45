package tenday.saved;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tenday.loop.Listener;
import tenday.process.PrivateFiles;
import tenday.run.Stop;
import tenday.setup.Folders;
import tenday.text.Keys;
import tenday.text.Text;

/** The saved conversations of one workspace. */
public final class ConversationStore {
    private static final DateTimeFormatter ID = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

    private final Path workspace;
    private final Keys keys;
    private final Clock clock;
    private final Listener listener;
    private final Path folder;

    public ConversationStore(Folders folders, Keys keys, Clock clock, Listener listener) {
        this.workspace = folders.workspace();
        this.keys = keys;
        this.clock = clock;
        this.listener = listener;
        folder = folders.records();
    }

    /** Nothing is written until the user has said something. */
    public Journal create() {
        // Agents that start in the same second must not share a file.
        String id = LocalDateTime.now(clock).format(ID) + "-"
                + ThreadLocalRandom.current().nextInt(100_000_000, 1_000_000_000);
        return new Journal(file(id), workspace, keys, listener);
    }

    /** Opens the conversation whose id is, or starts with, this. With "", opens the latest. */
    public Journal open(String wanted) throws Stop, IOException {
        if (wanted.matches("[\\d-]+") && Files.notExists(file(wanted))) {
            fetchIfItsWorkspaceIsGone(wanted);
        }
        List<String> found = ids().filter(id -> id.startsWith(wanted))
                .limit(wanted.isEmpty() ? 1 : Long.MAX_VALUE)
                .toList();
        if (found.size() != 1 && !found.contains(wanted)) {
            throw Stop.usage(
                    (wanted.isEmpty() ? "" : "\"" + wanted + "\" does not name one conversation. ") + describe());
        }
        Journal journal = new Journal(file(found.size() == 1 ? found.get(0) : wanted), workspace, keys, listener);
        journal.recover();
        return journal;
    }

    /** A workspace that was renamed has a new place here. A conversation follows it when the user gives the whole id. */
    private void fetchIfItsWorkspaceIsGone(String id) throws IOException {
        Path all = requireNonNull(folder.getParent());
        if (!Files.isDirectory(all)) {
            return;
        }
        try (DirectoryStream<Path> others = Files.newDirectoryStream(all, Files::isDirectory)) {
            for (Path other : others) {
                Path saved = other.resolve(id + ".jsonl");
                if (SavedLines.workspaceOf(saved)
                        .filter(place -> !new File(place).exists())
                        .isPresent()) {
                    Files.move(saved, PrivateFiles.file(file(id)), StandardCopyOption.REPLACE_EXISTING);
                    if (Files.exists(other.resolve(id + ".undo"))) {
                        Files.move(other.resolve(id + ".undo"), folder.resolve(id + ".undo"));
                    }
                    return;
                }
            }
        }
    }

    /** The latest twenty, the latest first. */
    public List<SavedConversation> list() throws IOException {
        return ids().limit(20)
                .map(id -> new SavedConversation(
                        id,
                        Text.shorten(firstTask(id).orElse("").replaceAll("\\s+", " "), 50),
                        Instant.ofEpochMilli(file(id).toFile().lastModified())))
                .toList();
    }

    public String describe() throws IOException {
        String list = list().stream()
                .map(saved -> "\n  " + saved.id() + "  " + saved.firstTask())
                .collect(joining());
        return list.isEmpty()
                ? "No conversation is saved for this folder. Start one by giving a task."
                : "Saved for this folder, the latest first:" + list;
    }

    /** The latest first. One that was killed before its first task was written has nothing to go on from. */
    private Stream<String> ids() throws IOException {
        if (!Files.isDirectory(folder)) {
            return Stream.empty();
        }
        try (Stream<Path> files = Files.list(folder)) {
            Map<String, Long> changed = files.filter(
                            file -> file.toString().endsWith(".jsonl") && Files.isRegularFile(file))
                    .collect(Collectors.toMap(
                            Journal::idOf, file -> file.toFile().lastModified()));
            return changed.entrySet().stream()
                    .sorted(Map.Entry.<String, Long>comparingByValue()
                            .thenComparing(Map.Entry::getKey)
                            .reversed())
                    .map(Map.Entry::getKey)
                    .filter(id -> firstTask(id).isPresent());
        }
    }

    private Optional<String> firstTask(String id) {
        return SavedLines.firstTask(file(id));
    }

    private Path file(String id) {
        return folder.resolve(id + ".jsonl");
    }
}

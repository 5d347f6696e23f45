package tenday.undo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import tenday.files.ToolPaths;
import tenday.files.Workspace;
import tenday.loop.ToolException;
import tenday.process.PrivateFiles;
import tenday.text.Json;
import tenday.text.Keys;

/** The format in which a conversation's undo is saved. docs/formats.md describes it. */
record UndoFile(Path path, Workspace workspace) {
    private static final String FORMAT = "tenday-undo";

    /** Replaces the file in one move. A stream, unlike a channel, survives the interrupt that may have ended the turn. */
    void write(List<TurnChanges> done, Collection<TurnChanges> undone, Keys keys) throws IOException {
        Path draft = PrivateFiles.file(path.resolveSibling(path.getFileName() + ".tmp"));
        try (Writer out = new OutputStreamWriter(new FileOutputStream(draft.toFile()), UTF_8)) {
            out.write(Json.object().put("format", FORMAT).put("version", 2) + "\n");
            for (TurnChanges turn : done) {
                write(turn, false, keys, out);
            }
            for (TurnChanges turn : undone) {
                write(turn, true, keys, out);
            }
        }
        Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    }

    private void write(TurnChanges turn, boolean undone, Keys keys, Writer out) throws IOException {
        out.write(
                Json.object().put("type", "turn").put("started", turn.started()).put("undone", undone) + "\n");
        for (Change whole : turn.byFile().values()) {
            boolean hasKey = keys.occurIn(whole.before().content())
                    || keys.occurIn(whole.after().content());
            Change change = hasKey ? Change.unknown(whole.file(), "it holds an API key, which is never saved") : whole;
            ObjectNode line = Json.object()
                    .put("type", "change")
                    .put("file", workspace.name(change.file()))
                    .put("obstacle", change.obstacle());
            out.write(line.setAll(Map.of("before", json(change.before()), "after", json(change.after()))) + "\n");
        }
    }

    private static ObjectNode json(FileState state) {
        return Json.object()
                .put("kind", state.kind().name().toLowerCase(Locale.ROOT))
                .put("content", Base64.getEncoder().encodeToString(state.bytes()))
                .put("mode", state.mode());
    }

    /** Empty if there is no file. */
    UndoHistory read() throws IOException {
        UndoHistory history = new UndoHistory();
        if (!Files.isRegularFile(path)) {
            return history;
        }
        try (BufferedReader in = Files.newBufferedReader(path)) {
            JsonNode start = Json.parse(String.valueOf(in.readLine()));
            if (!start.path("format").asText().equals(FORMAT)
                    || !start.path("version").asText().matches("[12]")) {
                throw new IOException("it is not of version 1 or 2");
            }
            TurnChanges turn = null;
            for (String text = in.readLine(); text != null; text = in.readLine()) {
                JsonNode line = Json.parse(text);
                if (line.path("type").asText().equals("turn")) {
                    turn = new TurnChanges(line.path("started").asLong());
                    (line.path("undone").asBoolean() ? history.undone() : history.done()).addLast(turn);
                } else if (turn != null && Stream.of("file", "before", "after").allMatch(line::has)) {
                    add(line, turn.byFile());
                } else {
                    throw new IOException("it is damaged");
                }
            }
            return history;
        } catch (ToolException | IllegalArgumentException e) {
            throw new IOException("it is damaged", e);
        }
    }

    private void add(JsonNode line, Map<Path, Change> changes) throws ToolException {
        Path file =
                ToolPaths.resolve(workspace.root(), line.path("file").asText()).normalize();
        Change change = new Change(
                file,
                state(line.path("before")),
                state(line.path("after")),
                line.path("obstacle").asText());
        changes.put(file, change);
        // Version 1 has no lines for folders. It names the one that was there before, and those below it came with the
        // file.
        if (line.has("top_folder")
                && change.obstacle().isEmpty()
                && change.before().kind() != change.after().kind()) {
            Path top =
                    ToolPaths.resolve(workspace.root(), line.path("top_folder").asText());
            for (Path folder = file.getParent();
                    folder != null && !top.startsWith(folder);
                    folder = folder.getParent()) {
                Change made = new Change(folder, FileState.ABSENT, new FileState(FileState.Kind.FOLDER, "", -1), "");
                changes.put(folder, line.path("before").isNull() ? made : made.reversed());
            }
        }
    }

    /** In version 1 it is a file's content, or null. */
    private static FileState state(JsonNode json) {
        String kind = json.isNull() ? "absent" : json.path("kind").asText("file");
        byte[] content = Base64.getDecoder().decode((json.isObject() ? json.path("content") : json).asText(""));
        return new FileState(
                FileState.Kind.valueOf(kind.toUpperCase(Locale.ROOT)),
                new String(content, ISO_8859_1),
                json.path("mode").asInt(-1));
    }
}

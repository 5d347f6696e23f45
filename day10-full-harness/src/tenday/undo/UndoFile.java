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
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.files.ToolPaths;
import tenday.loop.ToolException;
import tenday.process.FileNames;
import tenday.saved.PrivateFiles;
import tenday.settings.Keys;
import tenday.text.Json;

/** The format in which a conversation's undo is saved. docs/formats.md describes it. */
record UndoFile(Path path) {
    private static final ObjectNode START =
            Json.object().put("format", "tenday-undo").put("version", 1);

    /** Replaces the file in one move. A stream, unlike a channel, survives the interrupt that may have ended the turn. */
    void write(Collection<TurnChanges> done, Collection<TurnChanges> undone, Keys keys) throws IOException {
        Path draft = PrivateFiles.file(path.resolveSibling(path.getFileName() + ".tmp"));
        try (Writer out = new OutputStreamWriter(new FileOutputStream(draft.toFile()), UTF_8)) {
            out.write(START + "\n");
            for (TurnChanges turn : done) {
                write(turn, false, keys, out);
            }
            for (TurnChanges turn : undone) {
                write(turn, true, keys, out);
            }
        }
        Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void write(TurnChanges turn, boolean undone, Keys keys, Writer out) throws IOException {
        out.write(
                Json.object().put("type", "turn").put("started", turn.started()).put("undone", undone) + "\n");
        for (Change whole : turn.byFile().values()) {
            Change change = Stream.of(whole.before(), whole.after())
                            .filter(Objects::nonNull)
                            .anyMatch(keys::occurIn)
                    ? whole.forgotten("it holds an API key, which is never saved")
                    : whole;
            out.write(Json.object()
                            .put("type", "change")
                            .put("file", FileNames.spell(change.file()))
                            .put("before", encode(change.before()))
                            .put("after", encode(change.after()))
                            .put("top_folder", FileNames.spell(change.topFolder()))
                            .put("obstacle", change.obstacle())
                    + "\n");
        }
    }

    /** Adds nothing if there is no file. */
    void read(Path workspace, Deque<TurnChanges> done, Deque<TurnChanges> undone) throws IOException {
        if (!Files.isRegularFile(path)) {
            return;
        }
        try (BufferedReader in = Files.newBufferedReader(path)) {
            if (!START.equals(Json.parse(String.valueOf(in.readLine())))) {
                throw new IOException("it is not of version 1");
            }
            TurnChanges turn = null;
            for (String text = in.readLine(); text != null; text = in.readLine()) {
                JsonNode line = Json.parse(text);
                if (line.path("type").asText().equals("turn")) {
                    turn = new TurnChanges(line.path("started").asLong(), new LinkedHashMap<>());
                    (line.path("undone").asBoolean() ? undone : done).addLast(turn);
                } else if (turn != null
                        && Stream.of("file", "before", "after", "top_folder").allMatch(line::has)) {
                    Path file = ToolPaths.resolve(workspace, line.path("file").asText());
                    Path top =
                            ToolPaths.resolve(workspace, line.path("top_folder").asText());
                    turn.byFile()
                            .put(
                                    file,
                                    new Change(
                                            file,
                                            decode(line.path("before")),
                                            decode(line.path("after")),
                                            top,
                                            line.path("obstacle").asText()));
                } else {
                    throw new IOException("it is damaged");
                }
            }
        } catch (ToolException | IllegalArgumentException e) {
            throw new IOException("it is damaged", e);
        }
    }

    private static @Nullable String encode(@Nullable String content) {
        return content == null ? null : Base64.getEncoder().encodeToString(content.getBytes(ISO_8859_1));
    }

    private static @Nullable String decode(JsonNode content) {
        return content.isNull() ? null : new String(Base64.getDecoder().decode(content.asText()), ISO_8859_1);
    }
}

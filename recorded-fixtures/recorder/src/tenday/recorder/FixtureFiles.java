package tenday.recorder;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import tenday.process.TempFolder;

/** Puts a description and mappings into a scenario's folder. */
final class FixtureFiles {
    private FixtureFiles() {}

    /** Everything is written beside the old files first, so a full disk loses nothing. */
    static void write(Path scenario, JsonNode description, Map<String, JsonNode> mappings) throws IOException {
        try (TempFolder draft = new TempFolder(Files.createTempDirectory(scenario, ".recording-"))) {
            Path folder = Files.createDirectory(draft.path().resolve("mappings"));
            for (var mapping : mappings.entrySet()) {
                Files.writeString(
                        folder.resolve(mapping.getKey()), mapping.getValue().toPrettyString() + "\n");
            }
            Path file = Files.writeString(draft.path().resolve("scenario.json"), description.toPrettyString() + "\n");
            if (Files.exists(scenario.resolve("mappings"))) {
                Files.move(scenario.resolve("mappings"), draft.path().resolve("old"));
            }
            Files.move(folder, scenario.resolve("mappings"));
            Files.move(file, scenario.resolve("scenario.json"), StandardCopyOption.REPLACE_EXISTING);
        }
    }
}

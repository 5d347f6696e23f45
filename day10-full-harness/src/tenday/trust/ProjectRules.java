package tenday.trust;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import tenday.files.AtomicFile;
import tenday.permissions.RuleStore;
import tenday.permissions.SettingsFile;
import tenday.process.FileNames;
import tenday.process.PrivateFiles;
import tenday.run.Stop;
import tenday.setup.Folders;
import tenday.text.Json;

/** The rules that the user has saved for one workspace. They are kept in the agent's home, out of the model's reach. */
record ProjectRules(Folders folders) implements RuleStore {
    private Path file() {
        return folders.records().resolve("allowed.json");
    }

    @Override
    public List<String> load() throws Stop {
        JsonNode json = SettingsFile.parse(file());
        if (!json.isMissingNode()
                && (json.path("version").asInt() != 1 || !json.path("allow").isArray())) {
            throw Stop.usage(file() + " needs \"version\": 1 and a list \"allow\". Mend it or remove it.");
        }
        // Two paths can have the same checksum, and so the same folder.
        return json.path("workspace").asText().equals(FileNames.spell(folders.workspace()))
                ? json.path("allow").valueStream().map(JsonNode::asText).toList()
                : List.of();
    }

    @Override
    public void save(List<String> rules) throws IOException {
        ObjectNode json = Json.object().put("version", 1).put("workspace", FileNames.spell(folders.workspace()));
        rules.forEach(json.putArray("allow")::add);
        AtomicFile.write(FileNames.real(PrivateFiles.file(file())), (json.toPrettyString() + "\n").getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return file().toString();
    }
}

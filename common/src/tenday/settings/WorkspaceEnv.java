package tenday.settings;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tenday.process.FileNames;
import tenday.process.PrivateFiles;
import tenday.run.Stop;
import tenday.text.Json;
import tenday.text.Sha256;
import tenday.text.UserText;

/**
 * Our entries in a workspace's .env. They can choose the server, the account and the limits, and a workspace may be a
 * stranger's. So they wait for the user's yes, which is for those very entries.
 */
public record WorkspaceEnv(Path workspace, Path home, Map<String, String> entries) {
    static final String HOW = "Read it, then run a day's Agent.java here once with --trust.";

    public static WorkspaceEnv read(Map<String, String> environment, Path workspace) throws Stop {
        Path home = Settings.home(environment);
        Map<String, String> entries =
                new TreeMap<>(home.equals(workspace) ? Map.of() : DotEnv.read(workspace.resolve(".env")));
        entries.keySet().removeAll(List.of("AGENT_MODE", "AGENT_HOME")); // Only the user can set these.
        entries.values().removeIf(String::isBlank);
        return new WorkspaceEnv(workspace, home, entries);
    }

    public boolean awaitsTrust() throws Stop {
        return !entries.isEmpty() && !Json.parse(UserText.read(file())).equals(json());
    }

    public void trust() throws IOException {
        Files.writeString(PrivateFiles.file(file()), json() + "\n");
    }

    /** For a question, without the keys. */
    public String describe() {
        return entries.entrySet().stream()
                .map(entry -> entry.getKey() + "="
                        + (entry.getKey().matches(".*_(KEY|HEADERS)") ? "[masked]" : entry.getValue()))
                .collect(joining("\n"));
    }

    private Path file() {
        return PrivateFiles.folderFor(workspace, home).resolve("trusted-env.json");
    }

    /** A digest stands for the entries, since they may hold a key. */
    private ObjectNode json() {
        ObjectNode all = Json.object();
        entries.forEach(all::put);
        return Json.object()
                .put("version", 1)
                .put("workspace", FileNames.spell(workspace))
                .put("sha256", HexFormat.of().formatHex(Sha256.of(all.toString())));
    }
}

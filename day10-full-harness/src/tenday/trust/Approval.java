package tenday.trust;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tenday.files.AtomicFile;
import tenday.files.FileNames;
import tenday.permissions.SettingsFile;
import tenday.run.Stop;
import tenday.saved.PrivateFiles;
import tenday.saved.Shelf;
import tenday.setup.Folders;
import tenday.text.Json;
import tenday.text.UserText;

/** A workspace's settings can run programs, so they wait for the user's yes. That yes is for those very settings. */
record Approval(Folders folders, Extensions.Source user, Extensions.Source workspace) {
    private static final List<String> SECTIONS = List.of("hooks", "mcpServers");

    static Approval of(Folders folders) throws Stop {
        return new Approval(
                folders,
                read(folders.home().resolve("settings.json")),
                read(folders.workspace().resolve(".tenday/settings.json")));
    }

    private static Extensions.Source read(Path file) throws Stop {
        return new Extensions.Source(file, SettingsFile.read(file, SECTIONS));
    }

    /** All that does more than tighten. */
    ObjectNode powers() {
        ObjectNode powers = Json.object();
        for (String pointer : List.of("/permissions/allow", "/hooks", "/mcpServers")) {
            if (!workspace.settings().at(pointer).isEmpty()) {
                powers.set(pointer.replaceFirst(".*/", ""), workspace.settings().at(pointer));
            }
        }
        return powers;
    }

    boolean isNeeded() throws IOException {
        return !powers().isEmpty() && !FileNames.real(workspace.file()).equals(FileNames.real(user.file()));
    }

    boolean isGiven() throws Stop {
        return Json.parse(UserText.read(file())).equals(json());
    }

    void give() throws IOException {
        AtomicFile.write(
                FileNames.real(PrivateFiles.file(file())), json().toString().getBytes(UTF_8));
    }

    String why() {
        return ".tenday/settings.json "
                + (Files.exists(file())
                        ? "has changed since you trusted it"
                        : "asks for more than a stranger's folder gets");
    }

    private Path file() {
        return Shelf.folderOf(folders).resolve("trusted.json");
    }

    private ObjectNode json() {
        return Json.object()
                .put("version", 1)
                .put("workspace", FileNames.spell(folders.workspace()))
                .set("settings", powers());
    }
}

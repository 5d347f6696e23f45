package tenday.trust;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import tenday.files.AtomicFile;
import tenday.files.Workspace;
import tenday.process.FileNames;
import tenday.process.PrivateFiles;
import tenday.run.Stop;
import tenday.setup.Folders;
import tenday.text.Json;
import tenday.text.UserText;

/**
 * A workspace's settings can run programs, so they wait for the user's yes. That yes is for those very settings.
 *
 * @param store the name of the file that holds the yes; each source has its own, so that one's change costs no other's
 */
record Approval(Folders folders, Extensions.Source source, String store) {
    /** All that does more than tighten. */
    ObjectNode powers() {
        ObjectNode powers = Json.object();
        for (String pointer : List.of("/permissions/allow", "/hooks", "/mcpServers")) {
            if (!source.settings().at(pointer).isEmpty()) {
                powers.set(pointer.replaceFirst(".*/", ""), source.settings().at(pointer));
            }
        }
        return powers;
    }

    boolean isNeeded() throws IOException {
        return !powers().isEmpty()
                && !FileNames.real(source.file())
                        .equals(FileNames.real(folders.home().resolve("settings.json")));
    }

    boolean isGiven() throws Stop {
        return Json.parse(UserText.read(file())).equals(json());
    }

    void give() throws IOException {
        AtomicFile.write(
                FileNames.real(PrivateFiles.file(file())), json().toString().getBytes(UTF_8));
    }

    /** Whether the powers may be used. If they are wanted and may not, the user is told. */
    boolean holds(boolean vouched, String what, Consumer<String> warn) throws Stop, IOException {
        boolean trusted = isNeeded() && (vouched || isGiven());
        if (isNeeded() && !trusted) {
            warn.accept(why() + ", so its " + what + " are not used. Read it, then run once with --trust.");
        }
        return trusted;
    }

    String describe() {
        return why()
                + (powers().has("mcpServers") ? ". An MCP server runs as you, outside the sandbox.\n" : ".\n")
                + powers().toPrettyString();
    }

    private String why() {
        return Workspace.of(folders).name(source.file())
                + (Files.exists(file())
                        ? " has changed since you trusted it"
                        : " asks for more than a stranger's folder gets");
    }

    private Path file() {
        return folders.records().resolve(store);
    }

    private ObjectNode json() {
        return Json.object()
                .put("version", 1)
                .put("workspace", FileNames.spell(folders.workspace()))
                .set("settings", powers());
    }
}

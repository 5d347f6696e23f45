package tenday.trust;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import tenday.console.Screen;
import tenday.files.AtomicFile;
import tenday.files.FileNames;
import tenday.permissions.SettingsFile;
import tenday.permissions.Tty;
import tenday.run.Stop;
import tenday.saved.PrivateFiles;
import tenday.saved.Shelf;
import tenday.setup.Session;
import tenday.text.Json;
import tenday.text.UserText;

/** A workspace's settings can run programs, so they wait for the user's yes. That yes is for those very settings. */
public final class Trust {
    @Option(names = "--trust", description = "Trust this folder's hooks, MCP servers and allow rules, as they are now.")
    boolean given;

    public Extensions extensions(Session session) throws Stop, IOException, InterruptedException {
        Path usersFile = session.home().resolve("settings.json");
        Path file = session.workspace().resolve(".tenday/settings.json");
        var user = new Extensions.Source(usersFile, SettingsFile.read(usersFile));
        var workspace = new Extensions.Source(file, SettingsFile.read(file));
        ObjectNode powers = powers(workspace.settings());
        boolean trusted = !powers.isEmpty()
                && !FileNames.real(file).equals(FileNames.real(usersFile))
                && isTrusted(powers, session);
        return new Extensions(user, trusted ? Optional.of(workspace) : Optional.empty());
    }

    /** All that does more than tighten. */
    private static ObjectNode powers(JsonNode settings) {
        ObjectNode powers = Json.object();
        for (String pointer : List.of("/permissions/allow", "/hooks", "/mcpServers")) {
            if (!settings.at(pointer).isEmpty()) {
                powers.set(pointer.replaceFirst(".*/", ""), settings.at(pointer));
            }
        }
        return powers;
    }

    private boolean isTrusted(ObjectNode powers, Session session) throws Stop, IOException, InterruptedException {
        Path record = Shelf.folderOf(session).resolve("trusted.json");
        ObjectNode approval = Json.object()
                .put("version", 1)
                .put("workspace", FileNames.spell(session.workspace()))
                .set("settings", powers);
        if (Json.parse(UserText.read(record)).equals(approval)) {
            return true;
        }
        String what = ".tenday/settings.json "
                + (Files.exists(record)
                        ? "has changed since you trusted it"
                        : "asks for more than a stranger's folder gets");
        if (given
                || (!session.demo()
                        && Tty.isAttended(session.processes())
                        && ask(what, powers, session.console().err()))) {
            AtomicFile.write(
                    FileNames.real(PrivateFiles.file(record)),
                    approval.toString().getBytes(UTF_8));
            return true;
        }
        session.console()
                .notice(
                        "warning",
                        what
                                + ", so its hooks, MCP servers and allow rules are not used. Read it, then run once with --trust.");
        return false;
    }

    private static boolean ask(String what, ObjectNode powers, Screen screen) throws IOException, InterruptedException {
        try (Tty terminal = new Tty()) {
            screen.print(
                    Screen.Style.YELLOW,
                    "trust",
                    Screen.Style.PLAIN,
                    what + ". An MCP server runs as you, outside the sandbox.\n" + powers.toPrettyString());
            return terminal.answer("Trust this? y or n", screen).matches("(?i)y|yes");
        } catch (ClosedByInterruptException e) {
            throw new InterruptedException();
        }
    }
}

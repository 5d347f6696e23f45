package tenday.knowledge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import tenday.files.Workspace;
import tenday.loop.ToolException;
import tenday.process.FileNames;
import tenday.setup.Folders;

/** The files of standing instructions, with those that they import. Each counts once, whatever names it has. */
final class Instructions {
    private static final int MAX_DEPTH = 5;
    private static final int MAX_FILES = 50;
    private static final Pattern CODE = Pattern.compile("(?s)```.*?(?:```|$)|`[^`\n]*+`");

    private final Folders folders;
    private final Pages pages;
    private final List<Path> seen = new ArrayList<>();
    private final Map<String, String> textByName = new LinkedHashMap<>();

    Instructions(Folders folders, Pages pages) {
        this.folders = folders;
        this.pages = pages;
    }

    /** The user's own file may lead anywhere. Any other keeps to its folder. */
    void addFrom(Path folder) {
        Path within = folder.equals(folders.home()) ? requireNonNull(folder.getRoot()) : folder;
        Pages.find(folder, "AGENTS.md")
                .or(() -> Pages.find(folder, "CLAUDE.md"))
                // In the home folder, that one is what the user tells another agent about every project.
                .or(() -> Pages.find(folder.resolve(".claude"), "CLAUDE.md")
                        .filter(unused -> !FileNames.spell(folder).equals(folders.userHome())))
                .ifPresent(file -> add(file, within, 0));
    }

    private void add(Path file, Path within, int depth) {
        String name = Workspace.of(folders).name(file.normalize());
        if (seen.stream().anyMatch(other -> isSameFile(other, file))) {
            return;
        }
        if (depth > MAX_DEPTH || (depth > 0 && seen.size() >= MAX_FILES)) {
            pages.warn(
                    "Not used: " + name + ". Imports go at most " + MAX_DEPTH + " deep, to " + MAX_FILES + " files.");
            return;
        }
        String text = pages.readOrWarn(file, within, Pages.MAX_CHARACTERS);
        if (text.isEmpty()) {
            return;
        }
        seen.add(file);
        textByName.put(name, text);
        Workspace beside = new Workspace(requireNonNull(file.getParent()), folders.userHome());
        Mentions imports = Mentions.in(CODE.matcher(text).replaceAll(" "), beside);
        imports.missing().forEach(missing -> pages.warn(name + " imports " + missing + ", which is not there."));
        for (String imported : imports.files()) {
            try {
                add(beside.asWritten(imported), within, depth + 1);
            } catch (ToolException e) {
                pages.warn("Not used: " + imported + ". " + e.getMessage());
            }
        }
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException leadsNowhere) {
            return false;
        }
    }

    Set<String> names() {
        return textByName.keySet();
    }

    String forPrompt() {
        return textByName.entrySet().stream()
                .map(page -> "\n\nInstructions from " + page.getKey() + ":\n" + page.getValue())
                .collect(joining());
    }
}

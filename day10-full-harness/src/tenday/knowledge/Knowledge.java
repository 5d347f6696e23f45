package tenday.knowledge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tenday.cli.Prompt;
import tenday.files.Workspace;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Tool;
import tenday.setup.Folders;
import tenday.setup.Session;

/** The system prompt, with every AGENTS.md that applies, and the skills that the model may ask for. */
public record Knowledge(String systemPrompt, List<Tool> tools) {
    public static final String OPENING = Prompt.CODING + " In the user's words, @path names a file.";

    public static Knowledge load(Session session, Predicate<Path> isSecret, Listener listener) {
        return load(OPENING, session.folders(), !session.demo(), isSecret, listener);
    }

    /**
     * Reads the instructions and finds the skills.
     *
     * @param opening the words at the start of the prompt
     * @param fromParents whether the folders above the workspace are read too
     */
    public static Knowledge load(
            String opening, Folders places, boolean fromParents, Predicate<Path> isSecret, Listener listener) {
        Pages pages = new Pages(isSecret, listener);
        Workspace workspace = Workspace.of(places);
        StringBuilder prompt = new StringBuilder(opening);
        List<String> used = new ArrayList<>();
        for (Path folder : folders(places, fromParents)) {
            Path within = folder.equals(places.home()) ? requireNonNull(folder.getRoot()) : folder;
            Optional<Path> file = Pages.find(folder, "AGENTS.md");
            String text = file.map(found -> pages.readOrWarn(found, within)).orElse("");
            if (!text.isEmpty()) {
                String name = workspace.name(file.orElseThrow());
                prompt.append("\n\nInstructions from ")
                        .append(name)
                        .append(":\n")
                        .append(text);
                used.add(name);
            }
        }
        Skills skills = Skills.find(places, pages);
        skills.names().forEach(name -> used.add("skill " + name));
        if (!used.isEmpty()) {
            listener.on(Event.Notice.info("knows", String.join(", ", used)));
        }
        return new Knowledge(prompt + skills.index(), skills.names().isEmpty() ? List.of() : List.of(skills));
    }

    /** From the most general to the nearest, which so has the last word. */
    private static List<Path> folders(Folders places, boolean fromParents) {
        Deque<Path> folders = new ArrayDeque<>();
        for (Path folder = places.workspace(); folder != null; folder = folder.getParent()) {
            if (folder.equals(places.workspace()) || (fromParents && !isAnyonesToWrite(folder))) {
                folders.addFirst(folder);
            }
        }
        folders.addFirst(places.home());
        return folders.stream().distinct().toList();
    }

    /** Such as /tmp, where another user could leave instructions for every project below. */
    private static boolean isAnyonesToWrite(Path folder) {
        try {
            return Files.getPosixFilePermissions(folder).contains(PosixFilePermission.OTHERS_WRITE);
        } catch (IOException | UnsupportedOperationException e) {
            return false;
        }
    }
}

package tenday.knowledge;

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
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Tool;
import tenday.setup.Folders;

/** The system prompt, with every AGENTS.md that applies, and the skills that the model may ask for. */
public record Knowledge(String systemPrompt, List<Tool> tools) {

    /**
     * Reads the instructions and finds the skills.
     *
     * @param opening the words at the start of the prompt
     * @param fromParents whether the folders above the workspace, and ~/.agents/skills, are read too
     */
    public static Knowledge load(
            String opening, Folders places, boolean fromParents, Predicate<Path> isSecret, Listener listener) {
        Pages pages = new Pages(isSecret, listener);
        List<Path> chain = chain(places.workspace(), fromParents);
        Instructions instructions = new Instructions(places, pages);
        instructions.addFrom(places.home());
        chain.forEach(instructions::addFrom);
        Path own = places.home().resolve("skills");
        List<Path> users = fromParents ? List.of(Path.of(places.userHome(), ".agents/skills"), own) : List.of(own);
        Skills skills = Skills.find(places, users, inRepository(chain), pages);
        List<String> used = new ArrayList<>(instructions.names());
        skills.names().forEach(name -> used.add("skill " + name));
        if (!used.isEmpty()) {
            listener.on(Event.Notice.info("knows", String.join(", ", used)));
        }
        return new Knowledge(
                opening + instructions.forPrompt() + skills.index(),
                skills.names().isEmpty() ? List.of() : List.of(skills));
    }

    public List<String> skillNames() {
        return skills().map(skills -> List.copyOf(skills.names())).orElse(List.of());
    }

    /** Each loop needs its own. */
    public Optional<LoadedSkills> loadedSkills() {
        return skills().map(LoadedSkills::new);
    }

    private Optional<Skills> skills() {
        return tools.stream()
                .filter(Skills.class::isInstance)
                .map(Skills.class::cast)
                .findFirst();
    }

    /** From the most general to the nearest, which so has the last word. */
    private static List<Path> chain(Path workspace, boolean fromParents) {
        Deque<Path> folders = new ArrayDeque<>();
        for (Path folder = workspace; folder != null; folder = folder.getParent()) {
            if (folder.equals(workspace) || (fromParents && !isAnyonesToWrite(folder))) {
                folders.addFirst(folder);
            }
        }
        return List.copyOf(folders);
    }

    /** Those from the repository's top down, or else only the workspace. */
    private static List<Path> inRepository(List<Path> chain) {
        for (int i = chain.size() - 1; i >= 0; i--) {
            if (Files.exists(chain.get(i).resolve(".git"))) {
                return chain.subList(i, chain.size());
            }
        }
        return chain.subList(chain.size() - 1, chain.size());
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

package tenday.knowledge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tenday.files.ToolPaths;
import tenday.files.Workspace;
import tenday.loop.Arguments;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.process.FileNames;
import tenday.run.Stop;
import tenday.setup.Folders;
import tenday.text.Text;

/** Instructions that cost one line of the prompt until the model asks for them. */
final class Skills implements Tool {
    private static final int MAX_SKILLS = 100;
    private static final int MAX_CHARACTERS = 200_000;
    private static final List<String> FOLDERS = List.of(".claude/skills", ".agents/skills", ".tenday/skills");
    private static final ToolSpec SPEC =
            ToolSpec.of("skill", "Load a skill's instructions, or another file of that skill.", """
            {"type": "object", "required": ["name"], "properties": {
              "name": {"type": "string"},
              "file": {"type": "string", "description": "Relative to the skill's folder"}}}
            """);

    /** @param forModel whether the model may choose it; if not, the user has to name it first */
    private record Skill(String description, Path file, Path within, boolean forModel) {}

    private final Map<String, Skill> byName = new TreeMap<>();
    private final Set<String> namedByUser = ConcurrentHashMap.newKeySet();
    private final Pages pages;
    private final Workspace workspace;

    private Skills(Pages pages, Workspace workspace) {
        this.pages = pages;
        this.workspace = workspace;
    }

    /** Of two skills with one name, the nearer wins. The user's own may be links to anywhere. */
    static Skills find(Folders folders, List<Path> usersFolders, List<Path> projectFolders, Pages pages) {
        Skills skills = new Skills(pages, Workspace.of(folders));
        usersFolders.stream()
                .flatMap(place -> Pages.list(place).stream())
                .forEach(folder -> skills.add(folder, requireNonNull(folder.getRoot())));
        for (Path project : projectFolders) {
            for (String place : FOLDERS) {
                Pages.list(project.resolve(place)).forEach(folder -> skills.add(folder, project));
            }
        }
        return skills;
    }

    private void add(Path folder, Path within) {
        Pages.find(folder, "SKILL.md").ifPresent(file -> {
            String text = pages.readOrWarn(file, within, Integer.MAX_VALUE);
            FrontMatter front;
            try {
                front = FrontMatter.of(text);
            } catch (JsonProcessingException e) {
                pages.warn("Not used: the lines between the dashes in " + workspace.name(file) + " are not valid YAML. "
                        + Text.shorten(e.getOriginalMessage(), 300));
                return;
            }
            String name = front.get("name").orElse(FileNames.spell(folder).replaceFirst(".*/", ""));
            if (front.get("description").isEmpty()) {
                pages.warn("Not used: " + workspace.name(file)
                        + " must start with a line of ---, then \"description: when to use it\", then --- again.");
            } else if (byName.size() >= MAX_SKILLS) {
                pages.warn("Not used: " + workspace.name(file) + ". The limit is " + MAX_SKILLS + " skills.");
            } else {
                byName.put(
                        Text.shorten(name, 64),
                        new Skill(
                                Text.shorten(front.get("description").get(), 1_024),
                                file,
                                within,
                                !front.get("disable-model-invocation")
                                        .orElse("")
                                        .matches("(?i)true|yes|on")));
            }
        });
    }

    Set<String> names() {
        return byName.keySet();
    }

    String index() {
        String lines = offered()
                .map(skill -> "\n- " + skill.getKey() + ": " + skill.getValue().description())
                .collect(joining());
        return lines.isEmpty() ? "" : "\n\nSkills. When one fits the task, load it first with the skill tool:" + lines;
    }

    private Stream<Map.Entry<String, Skill>> offered() {
        return byName.entrySet().stream().filter(skill -> skill.getValue().forModel());
    }

    @Override
    public ToolSpec spec() {
        return SPEC;
    }

    @Override
    public boolean readOnly(Arguments arguments) {
        return true;
    }

    @Override
    public String run(Arguments arguments) throws ToolException {
        return load(arguments.text("name"), arguments.text("file", ""));
    }

    /** From now on the model may load it too. */
    String loadForUser(String name) throws ToolException {
        namedByUser.add(name);
        return load(name, "");
    }

    private String load(String name, String other) throws ToolException {
        Skill skill = byName.get(name);
        if (skill == null) {
            throw new ToolException("There is no such skill. The skills are "
                    + offered().map(Map.Entry::getKey).collect(joining(", ")) + ".");
        }
        if (!skill.forModel() && !namedByUser.contains(name)) {
            throw new ToolException("Only the user can start that skill, by typing /" + name + ".");
        }
        try {
            Path folder = requireNonNull(skill.file().getParent());
            if (other.isEmpty()) {
                return FrontMatter.of(pages.read(skill.file(), skill.within(), MAX_CHARACTERS))
                                .body() + "\n[This skill's folder is " + workspace.name(folder) + ".]";
            }
            // If only SKILL.md was linked, the other files are beside what it leads to.
            Path real = requireNonNull(skill.file().toRealPath().getParent());
            Path base =
                    Files.exists(ToolPaths.resolve(folder, other)) || !real.startsWith(skill.within()) ? folder : real;
            return pages.read(ToolPaths.resolve(base, other), base, MAX_CHARACTERS);
        } catch (Stop | IOException unreadable) {
            throw new ToolException(String.valueOf(unreadable.getMessage()));
        }
    }
}

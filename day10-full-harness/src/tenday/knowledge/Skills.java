package tenday.knowledge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tenday.files.FileNames;
import tenday.files.Workspace;
import tenday.loop.Arguments;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.run.Stop;
import tenday.setup.Folders;
import tenday.text.Text;

/** Instructions that cost one line of the prompt until the model asks for them. */
final class Skills implements Tool {
    private static final int MAX_SKILLS = 100;
    private static final List<String> FOLDERS = List.of(".claude/skills", ".agents/skills", ".tenday/skills");
    private static final ToolSpec SPEC =
            ToolSpec.of("skill", "Load a skill's instructions, or another file of that skill.", """
            {"type": "object", "required": ["name"], "properties": {
              "name": {"type": "string"},
              "file": {"type": "string", "description": "Relative to the skill's folder"}}}
            """);

    private record Skill(String description, Path file, Path within) {}

    private final Map<String, Skill> byName = new TreeMap<>();
    private final Pages pages;
    private final Workspace workspace;

    private Skills(Pages pages, Workspace workspace) {
        this.pages = pages;
        this.workspace = workspace;
    }

    /** Of two skills with one name, the workspace's wins. */
    static Skills find(Folders folders, Pages pages) {
        Skills skills = new Skills(pages, Workspace.of(folders));
        Pages.list(folders.home().resolve("skills")).forEach(folder -> skills.add(folder, folder));
        for (String place : FOLDERS) {
            Pages.list(folders.workspace().resolve(place)).forEach(folder -> skills.add(folder, folders.workspace()));
        }
        return skills;
    }

    private void add(Path folder, Path within) {
        Pages.find(folder, "SKILL.md").ifPresent(file -> {
            String text = pages.readOrWarn(file, within);
            FrontMatter front = FrontMatter.of(text);
            String name = front.get("name").orElse(FileNames.spell(folder).replaceFirst(".*/", ""));
            if (front.get("description").isEmpty()) {
                pages.warn("Not used: " + workspace.name(file)
                        + " must start with a line of ---, then \"description: when to use it\", then --- again.");
            } else if (byName.size() >= MAX_SKILLS) {
                pages.warn("Not used: " + workspace.name(file) + ". The limit is " + MAX_SKILLS + " skills.");
            } else {
                byName.put(
                        Text.shorten(name, 64),
                        new Skill(Text.shorten(front.get("description").get(), 1_024), file, within));
            }
        });
    }

    Set<String> names() {
        return byName.keySet();
    }

    String index() {
        return byName.isEmpty()
                ? ""
                : byName.entrySet().stream()
                        .map(skill -> "\n- " + skill.getKey() + ": "
                                + skill.getValue().description())
                        .collect(joining(
                                "", "\n\nSkills. When one fits the task, load it first with the skill tool:", ""));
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
        Skill skill = byName.get(arguments.text("name"));
        if (skill == null) {
            throw new ToolException("There is no such skill. The skills are " + String.join(", ", names()) + ".");
        }
        Path folder = requireNonNull(skill.file().getParent());
        String other = arguments.text("file", "");
        try {
            return other.isEmpty()
                    ? FrontMatter.of(pages.read(skill.file(), skill.within())).body() + "\n[This skill's folder is "
                            + workspace.name(folder) + ".]"
                    : pages.read(FileNames.resolve(folder, other), folder);
        } catch (Stop unreadable) {
            throw new ToolException(unreadable.ending().text());
        }
    }
}

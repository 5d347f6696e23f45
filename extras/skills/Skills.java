//JAVA 17+
//SOURCES ../../day10-full-harness/TinyAgent.java
//DEPS com.fasterxml.jackson.dataformat:jackson-dataformat-yaml:2.23.0

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The model sees what each skill is for, and loads its instructions only when it needs them. */
public class Skills extends TinyAgent {
    final Library library = new Library(this);

    Skills(Options options, User user) throws IOException, InterruptedException {
        super(options, new Provider(), user);
    }

    /** Compaction keeps this text word for word. */
    @Override
    String recentTasks() {
        return super.recentTasks() + library.loadedSkills();
    }

    /** The skills that this user has, and those of the workspace that they trust. */
    static class Library {
        final TinyAgent agent;
        final Map<String, Skill> skills = new TreeMap<>();
        final Set<Skill> loaded = new LinkedHashSet<>();

        Library(TinyAgent agent) {
            this.agent = agent;
            for (Path file : skillFilesIn(agent.workspace.root().resolve(".agents/skills"))) {
                if (isTrusted(file)) {
                    add(file);
                } else {
                    agent.user.tell(file + " is left out. If you trust it, allow read(.agents) in your settings.");
                }
            }
            skillFilesIn(agent.permissions.home().resolve("skills")).forEach(this::add); // Last, so the user's own win.
            if (!skills.isEmpty()) {
                agent.add(new Tool("skill", Access.FREE, this::load, catalogue(), """
                        {"type": "object", "required": ["name"], "properties": {
                          "name": {"type": "string"},
                          "file": {"type": "string", "description": "A file of the skill, if its instructions name one"}}}"""));
            }
        }

        /** All that the model pays for until it needs more: a line for each skill. */
        String catalogue() {
            return "Before a task that one of these skills is for, load its instructions.\n"
                    + skills.values().stream()
                            .map(skill -> "- " + skill.name() + ": " + skill.description())
                            .collect(joining("\n"));
        }

        String load(Call call) throws IOException {
            Skill skill = skills.get(call.text("name"));
            if (skill == null) {
                throw new ToolFailure("There is no such skill. The skills are " + skills.keySet() + ".");
            }
            if (call.arguments().path("file").asText("").isEmpty()) {
                loaded.add(skill);
                return skill.instructions();
            }
            Path file = agent.workspace.resolve(
                    skill.folder().resolve(call.text("file")).toString());
            if (!file.startsWith(skill.folder()) || agent.permissions.decideFile(Access.READ, file) == Verdict.DENY) {
                throw new ToolFailure("Not read: that is outside the skill's folder, or a rule forbids it.");
            }
            return cut(readText(file), MAX_OUTPUT);
        }

        String loadedSkills() {
            return loaded.stream().map(skill -> "\n\n" + skill.instructions()).collect(joining());
        }

        /** The folder is hidden, so day 6 reads it only with the user's own allow rule. A link counts by where it leads. */
        boolean isTrusted(Path file) {
            return agent.permissions.decidePath(Access.READ, file.toString()) == Verdict.ALLOW;
        }

        void add(Path file) {
            try {
                Skill skill = Skill.read(file);
                skills.put(skill.name(), skill);
            } catch (IOException e) {
                agent.user.tell(file + " is left out. " + e.getMessage());
            }
        }

        static List<Path> skillFilesIn(Path folder) {
            return Workspace.visibleIn(folder.resolve(".").toFile()).stream() // With the dot, the folder may be a link.
                    .map(File::toPath)
                    .map(skill -> skill.resolve("SKILL.md").normalize())
                    .filter(Files::exists)
                    .toList();
        }
    }

    /** A SKILL.md has YAML between two lines of dashes, and then the instructions. */
    record Skill(String name, String description, String body, Path folder) {
        static Skill read(Path file) throws IOException {
            String[] parts = readText(file).replace("\uFEFF", "").split("(?m)^--- *$", 3);
            if (parts.length < 3 || !parts[0].isBlank() || parts[2].length() > 40_000) {
                throw new IOException("It needs YAML between two lines of ---, and then at most 40,000 characters.");
            }
            JsonNode header = new YAMLMapper().readTree(parts[1]);
            String name = header.path("name").asText("");
            String description = header.path("description").asText("").strip();
            if (!name.matches("[a-z0-9-]{1,64}") || description.isEmpty() || description.length() > 1024) {
                throw new IOException(
                        "It needs a name such as tea-labels, and a description of at most 1,024 characters.");
            }
            return new Skill(
                    name, description, parts[2].strip(), file.toRealPath().getParent());
        }

        String instructions() {
            return "The skill " + name + ", whose files are in " + folder + ", says:\n" + body;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        System.exit(launch(args, Skills::new));
    }
}

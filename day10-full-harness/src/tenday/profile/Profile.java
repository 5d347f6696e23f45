package tenday.profile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tenday.errors.TextCalls;
import tenday.files.Workspace;
import tenday.knowledge.Knowledge;
import tenday.loop.ForwardingToolbox;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.loop.ToolSpec;
import tenday.loop.Toolbox;

/** The help that a model gets. Each method wraps one part of the loop in the aids that are on. */
public final class Profile {
    private static final Set<String> BESIDES_BASH =
            Set.of("read_file", "write_file", "edit_file", "search", "todo", "task");
    private static final String SHORT_PROMPT =
            "You are a coding agent in the user's project folder. Do the task by calling tools. When it is done, answer in one sentence.";
    private static final String BASH = "Run a bash command in the project folder; returns its output and exit code.";
    private static final String COMMAND_ONLY = """
            {"type": "object", "required": ["command"], "properties": {"command": {"type": "string"}}}""";

    private final Set<Aid> aids;

    Profile(Set<Aid> aids) {
        this.aids = Set.copyOf(aids);
    }

    /** How the system prompt begins. */
    public String prompt() {
        return aids.contains(Aid.SHORT_PROMPT) ? SHORT_PROMPT : Knowledge.OPENING;
    }

    public Model around(Model model, Listener listener) {
        Model joined = aids.contains(Aid.NAMED_FILES) || aids.contains(Aid.FRESH_START) ? new TaskLast(model) : model;
        return aids.contains(Aid.TEXT_CALLS) ? new TextCalls(joined, listener, unlisted()) : joined;
    }

    /** The progress check, then the others, with this profile's own in their places. */
    public List<Hook> hooks(
            Hook progress, List<Hook> others, Toolbox tools, Workspace workspace, Predicate<Path> mayShow) {
        Optional<NamedFiles> files =
                Optional.of(new NamedFiles(tools, workspace, mayShow)).filter(unused -> aids.contains(Aid.NAMED_FILES));
        List<Hook> hooks = new ArrayList<>();
        if (aids.contains(Aid.PROGRESS_CHECK)) {
            hooks.add(progress);
        }
        files.ifPresent(hooks::add);
        hooks.addAll(others);
        if (aids.contains(Aid.FRESH_START)) {
            FreshStart fresh = new FreshStart(files);
            hooks.add(0, fresh);
            hooks.add(fresh.lastHook());
        }
        return hooks;
    }

    private Set<String> unlisted() {
        return aids.contains(Aid.ONE_TOOL) ? BESIDES_BASH : Set.of();
    }

    private ToolSpec bash(ToolSpec usual) {
        return aids.contains(Aid.ONE_TOOL)
                ? ToolSpec.of(
                        "bash",
                        BASH + (aids.contains(Aid.EDIT_TIP) ? " To edit a file, use sed -i." : ""),
                        COMMAND_ONLY)
                : usual;
    }

    /** An unlisted tool still runs, since a model may know it from its training or from a resumed conversation. */
    public Toolbox listing(Toolbox tools) {
        return new Listing(
                tools,
                tools.specs().stream()
                        .filter(spec -> !unlisted().contains(spec.name()))
                        .map(spec -> spec.name().equals("bash") ? bash(spec) : spec)
                        .toList());
    }

    private record Listing(Toolbox tools, List<ToolSpec> specs) implements ForwardingToolbox {}
}

package tenday.profile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import tenday.errors.TextCalls;
import tenday.files.Workspace;
import tenday.loop.Event;
import tenday.loop.ForwardingToolbox;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.loop.ToolSpec;
import tenday.loop.Toolbox;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.text.Text;

/** The help that a model gets. It fits each part of the loop with the aids that are on. */
public final class Profile {
    private static final Set<String> BESIDES_BASH =
            Set.of("read_file", "write_file", "edit_file", "search", "todo", "task", "job");
    private static final String FULL_PROMPT = """
            You are a coding agent in the user's project folder. Do the task with the tools, without asking for \
            confirmation. Look before you change anything, change only what the task needs, and check your work \
            by running it. Then answer briefly: what you did, and what is still open. In the user's words, @path \
            names a file.""";
    private static final String SHORT_PROMPT =
            "You are a coding agent in the user's project folder. Do the task by calling tools. When it is done, answer in one sentence.";
    private static final String BASH = "Run a bash command in the project folder; returns its output and exit code.";
    private static final String COMMAND_ONLY = """
            {"type": "object", "required": ["command"], "properties": {"command": {"type": "string"}}}""";

    private static final int SMALL_WINDOW = 8_192;

    public static final Profile FULL = new Profile(false, Set.of(Aid.TEXT_CALLS, Aid.PROGRESS_CHECK));
    public static final Profile SMALL = new Profile(true, Set.of(Aid.values()));

    private final boolean small;
    private final Set<Aid> aids;

    private Profile(boolean small, Set<Aid> aids) {
        this.small = small;
        this.aids = aids;
    }

    public static Profile configured(Settings settings, int windowSize) throws Stop {
        return named(settings.get("AGENT_PROFILE").orElse("auto"), "AGENT_PROFILE", windowSize);
    }

    /** No protocol says how able a model is, so a small window stands for a small model. */
    static Profile named(String name, String givenAs, int windowSize) throws Stop {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "full" -> FULL;
            case "small" -> SMALL;
            case "auto" -> windowSize <= SMALL_WINDOW ? SMALL : FULL;
            default ->
                throw Stop.usage(givenAs + " must be full, small or auto, not \"" + Text.shorten(name, 60) + "\".");
        };
    }

    Profile without(Aid unwanted) {
        return new Profile(small, aids.stream().filter(aid -> aid != unwanted).collect(Collectors.toSet()));
    }

    public void announce(Listener listener) {
        if (small) {
            listener.on(Event.Notice.info(
                    "profile",
                    "small. The model edits with bash, which cannot be undone. --profile full lists all tools."));
        }
    }

    /** How the system prompt begins. */
    public String prompt() {
        return aids.contains(Aid.SHORT_PROMPT) ? SHORT_PROMPT : FULL_PROMPT;
    }

    /** The same, with what the model should know of its surroundings. A small model does better without. */
    public String prompt(String surroundings) {
        return aids.contains(Aid.SHORT_PROMPT) ? prompt() : prompt() + "\n\n" + surroundings;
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

    /** Whether a small file that a task names is put before the model, with or without an @. */
    public boolean showsNamedFiles() {
        return aids.contains(Aid.NAMED_FILES);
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

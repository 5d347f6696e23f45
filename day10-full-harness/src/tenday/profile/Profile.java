package tenday.profile;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tenday.errors.TextCalls;
import tenday.loop.Event;
import tenday.loop.ForwardingToolbox;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.loop.ToolSpec;
import tenday.loop.Toolbox;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.setup.Named;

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

    /** No protocol says how able a model is, so a small window stands for a small model. */
    public static Profile choose(Optional<String> given, Settings settings, int windowSize) throws Stop {
        String name = Named.oneOf(
                new String[] {"full", "small", "auto"},
                given.or(() -> settings.get("AGENT_PROFILE")).orElse("auto"),
                given.isPresent() ? "--profile" : "AGENT_PROFILE");
        return name.equals("small") || (name.equals("auto") && windowSize <= SMALL_WINDOW) ? SMALL : FULL;
    }

    public Profile without(Aid unwanted) {
        return new Profile(small, aids.stream().filter(aid -> aid != unwanted).collect(Collectors.toSet()));
    }

    public void announce(Listener listener) {
        if (small) {
            listener.on(
                    Event.Notice.info("profile", "small. The model edits with bash. --profile full lists all tools."));
        }
    }

    /** How the system prompt begins. A small model does better without hearing of its surroundings. */
    public String prompt(String surroundings) {
        return aids.contains(Aid.SHORT_PROMPT) ? SHORT_PROMPT : FULL_PROMPT + "\n\n" + surroundings;
    }

    public Model around(Model model, Listener listener) {
        Model joined = aids.contains(Aid.NAMED_FILES) || aids.contains(Aid.FRESH_START) ? new TaskLast(model) : model;
        return aids.contains(Aid.TEXT_CALLS) ? new TextCalls(joined, listener, unlisted()) : joined;
    }

    public boolean has(Aid aid) {
        return aids.contains(aid);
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

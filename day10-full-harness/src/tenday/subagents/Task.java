package tenday.subagents;

import java.util.function.Function;
import java.util.stream.Stream;
import tenday.loop.Arguments;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.loop.Loop;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.permissions.Mode;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.secrets.Secrets;
import tenday.settings.Settings;
import tenday.text.Text;

/** An ordinary tool, whose function is the loop. */
public record Task(Role parent, Function<Role, Loop> loops, Settings settings, String systemPrompt) implements Tool {
    private static final int MAX_STEPS = 25;
    private static final int MAX_REPORT = 6_000;
    private static final String REPORT = " Your answer is a report for another agent, which sees nothing else of"
            + " your work. Give exact paths, names and numbers, and say what you did not check.";
    private static final ToolSpec SPEC = ToolSpec.of("task", """
            Start a subagent with a fresh context; returns its short report. Use it only when much must
            be read and you need just the conclusion. It sees nothing of this conversation.
            """, """
            {"type": "object", "required": ["prompt"], "properties": {
              "prompt": {"type": "string", "description": "What it must do, the user's constraints, and what to report"},
              "read_only": {"type": "boolean", "description": "It may only look. Several such calls run in parallel"}}}
            """);

    @Override
    public ToolSpec spec() {
        return SPEC;
    }

    /** Only read-only subagents run in parallel, since two that write could spoil each other's work. */
    @Override
    public boolean readOnly(Arguments arguments) {
        return arguments.json().path("read_only").booleanValue()
                || parent.policy().mode() == Mode.READ_ONLY;
    }

    @Override
    public String run(Arguments arguments) throws ToolException, InterruptedException {
        String prompt = arguments.text("prompt");
        if (prompt.isBlank()) {
            throw new ToolException("The prompt is empty. Describe the whole job.");
        }
        String model =
                settings.get("AGENT_SUBAGENT_MODEL").orElse(parent.endpoint().model());
        Findings findings = new Findings();
        Role child = parent.child(arguments.callId(), model, readOnly(arguments), findings);
        String rules =
                systemPrompt + REPORT + (readOnly(arguments) ? " You may only look, and cannot change anything." : "");
        try {
            String report = capped(loops.apply(child))
                    .run(Conversation.start(rules, prompt, child.listener(), new Secrets(settings.keys())::hide));
            return "The subagent reports:\n" + Text.shorten(report, MAX_REPORT)
                    + (report.length() > MAX_REPORT ? " [cut]" : "");
        } catch (Stop stop) {
            // If what stopped it is shared, such as the budget, it will stop the parent at its next step.
            String why = stop.ending().name() + ": "
                    + stop.ending().text().lines().findFirst().orElse("");
            throw new ToolException("The subagent did not finish (" + why + ")\n" + findings);
        }
    }

    /** The steps are shared, and one child must not use them all. */
    private static Loop capped(Loop loop) {
        Hook cap = new Hook() {
            @Override
            public void beforeStep(int step, Conversation conversation) throws Stop {
                if (step > MAX_STEPS) {
                    throw new Stop(Ending.limit(
                            "max_steps", "A subagent may take " + MAX_STEPS + " steps. Give it a smaller job."));
                }
            }
        };
        return loop.withHooks(
                Stream.concat(Stream.of(cap), loop.hooks().stream()).toList());
    }
}

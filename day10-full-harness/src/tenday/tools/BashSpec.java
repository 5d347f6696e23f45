package tenday.tools;

import java.util.List;
import tenday.loop.Access;
import tenday.loop.ToolSpec;

/** What the model and the guards know of the bash tool. */
public final class BashSpec {
    public static final ToolSpec SPEC = ToolSpec.of("bash", """
            Run a bash command in the project folder; returns its output and exit code. Each call is a new
            shell with no input. Long output is cut in the middle. For reading, searching and editing files,
            prefer the other tools.
            """, """
            {"type": "object", "required": ["command"], "properties": {
              "command": {"type": "string"},
              "timeout_seconds": {"type": "integer", "minimum": 1, "maximum": 3600, "description": "Default 120"},
              "background": {"type": "boolean", "description": "Keep it running as a job, such as a server"},
              "outside_sandbox": {"type": "boolean", "description": "Only if the sandbox prevents it; the user must approve"}}}
            """)
            .declaring(arguments -> List.of(new Access(
                    arguments.flag("outside_sandbox") ? Access.Kind.RUN_UNCONFINED : Access.Kind.RUN,
                    arguments.text("command"))));

    private BashSpec() {}
}

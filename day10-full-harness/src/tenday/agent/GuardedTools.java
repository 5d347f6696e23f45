package tenday.agent;

import java.util.List;
import tenday.errors.ErrorsAsText;
import tenday.files.Workspace;
import tenday.hooks.ToolHooks;
import tenday.jobs.Bash;
import tenday.knowledge.Todo;
import tenday.loop.Tool;
import tenday.loop.Toolbox;
import tenday.permissions.Gate;
import tenday.process.Processes;
import tenday.sandbox.Sandbox;
import tenday.secrets.NoMasksInCalls;
import tenday.secrets.Secrets;
import tenday.shell.LocalShell;
import tenday.subagents.Role;
import tenday.tools.EditFile;
import tenday.tools.ReadFile;
import tenday.tools.Search;
import tenday.tools.WriteFile;
import tenday.undo.ChangeRecorder;

/** Makes each loop's tools, behind all of their guards. */
record GuardedTools(
        List<Tool> addedTools,
        Processes processes,
        Shells shells,
        Secrets secrets,
        ChangeRecorder changes,
        ToolHooks toolHooks) {
    /** Each guard wraps the one before, so a call meets them from the last line to the first. */
    Toolbox of(Role role, Workspace workspace, Todo todo) {
        Sandbox sandbox = shells.sandbox();
        Toolbox bare = Toolbox.of(role.tools(
                addedTools,
                new Bash(
                        sandbox,
                        new LocalShell(processes.forTheModel()),
                        shells.outputs(),
                        shells.jobs(),
                        shells.watch()),
                new ReadFile(workspace),
                new WriteFile(workspace, secrets),
                new EditFile(workspace),
                new Search(workspace, role.policy().showable()),
                todo,
                shells.jobs()));
        Toolbox watched = changes.around(bare, role.listener());
        Toolbox hooked = toolHooks.around(watched);
        Toolbox stillConfined = sandbox.confine(hooked); // A background job may have moved things during a question.
        Toolbox gated = new Gate(stillConfined, role.policy(), sandbox.unhurried(role.asker()), role.listener());
        Toolbox confined = sandbox.confine(gated);
        Toolbox unmasked = new NoMasksInCalls(confined);
        return new ErrorsAsText(unmasked, workspace);
    }
}

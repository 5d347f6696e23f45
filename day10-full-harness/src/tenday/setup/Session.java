package tenday.setup;

import java.nio.file.Path;
import tenday.console.Console;
import tenday.http.Endpoint;
import tenday.process.Processes;
import tenday.settings.Settings;

/**
 * What the command line hands the agent. A demo differs from a live run in the URL behind the endpoint,
 * and in little else.
 *
 * @param task empty in a {@link Interaction#CONVERSATION}
 * @param scratch a private folder outside the workspace, deleted after the run; a relative path starts from the
 *     workspace
 * @param home where the user's own settings are; a demo has its own
 * @param demo whether this is a replay
 */
public record Session(
        String task,
        Path workspace,
        Path scratch,
        Path home,
        boolean demo,
        Settings settings,
        Endpoint endpoint,
        Processes processes,
        Console console,
        Interaction interaction) {
    /** The user's part in the run. */
    public enum Interaction {
        /** It never waits for them. */
        NONE,
        /** They gave a task, and may be asked about it. */
        QUESTIONS,
        /** They give one task after another. */
        CONVERSATION
    }

    public Folders folders() {
        return new Folders(workspace, scratch, home, processes.userHome());
    }
}

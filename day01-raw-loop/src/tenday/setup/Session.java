package tenday.setup;

import java.nio.file.Path;
import tenday.console.Console;
import tenday.http.Endpoint;
import tenday.settings.Settings;

/**
 * What an agent is given. It cannot tell a demo from a live run: only the URL behind the endpoint differs.
 *
 * @param scratch a private folder outside the workspace, deleted after the run; a relative path starts
 *     from the workspace
 */
public record Session(
        String task,
        Path workspace,
        Path scratch,
        Settings settings,
        Endpoint endpoint,
        Processes processes,
        Console console) {}

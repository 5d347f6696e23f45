package tenday.setup;

import java.nio.file.Path;
import tenday.console.Console;
import tenday.http.Endpoint;
import tenday.settings.Settings;

/**
 * What an agent is given. A demo differs from a live run in the URL behind the endpoint, and in little else.
 *
 * @param task empty if the day finds its own tasks, and shows their progress by itself
 * @param scratch a private folder outside the workspace, deleted after the run; a relative path starts from the
 *     workspace
 * @param home where the user's own settings are; a demo has its own
 * @param demo whether this is a replay, which must never wait for the user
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
        Console console) {}

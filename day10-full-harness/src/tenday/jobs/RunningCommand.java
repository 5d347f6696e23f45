package tenday.jobs;

import java.time.Duration;
import java.util.List;

/**
 * A command that the agent is waiting for.
 *
 * @param latestLines the last few that it printed, which must be escaped before they are shown
 */
public record RunningCommand(Duration elapsed, List<String> latestLines) {}

package tenday.exam;

import java.nio.file.Path;
import java.util.List;

/**
 * An agent, as a command line.
 *
 * @param readable the files that it needs in order to run
 */
public record EvaluatedAgent(String name, String command, List<Path> readable) {}

package tenday.eval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tenday.exam.Days;

/**
 * What an agent is given when nobody watches it. A day that needs more lists it in a file of its own, unattended.txt.
 *
 * @param options given to the days that have them
 * @param settings passed on from the user's, if they are set
 */
record Unattended(Map<String, String> options, List<String> settings) {
    private static final List<String> OURS = List.of(
            "--json",
            "--mode=auto",
            "AGENT_CONTEXT_WINDOW",
            "AGENT_PRICE",
            "AGENT_REQUEST_TIMEOUT",
            "AGENT_SUBAGENT_MODEL");

    static Unattended in(Optional<Days> course) throws IOException {
        List<String> lines = new ArrayList<>(OURS);
        for (Path file : course.isPresent() ? course.get().scripts("unattended.txt") : List.<Path>of()) {
            lines.addAll(Files.readAllLines(file));
        }
        return new Unattended(
                lines.stream()
                        .filter(line -> line.startsWith("--"))
                        .map(line -> line.split("=", 2))
                        .collect(Collectors.toMap(
                                pair -> pair[0], pair -> pair.length > 1 ? pair[1] : "", (earlier, later) -> later)),
                lines.stream().filter(line -> line.startsWith("AGENT_")).toList());
    }
}

package other;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Lists the workspace's files, those nearest to the top first. */
final class Listing {
    private Listing() {}

    static String upTo(int bytes, Approvals approvals) {
        StringBuilder list = new StringBuilder();
        int room = bytes;
        Deque<Path> waiting = new ArrayDeque<>(children(Workspace.ROOT));
        while (!waiting.isEmpty()) {
            Path path = waiting.removeFirst();
            String name = Workspace.relative(path);
            if (path.getFileName().toString().startsWith(".")) {
                continue;
            }
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                waiting.addAll(children(path));
            } else if (approvals.mayList(name)) {
                // In JSON the line break takes two bytes.
                room -= name.getBytes(UTF_8).length + 2;
                if (room < 0) {
                    return list + "and so forth\n";
                }
                list.append(name).append('\n');
            }
        }
        return list.toString();
    }

    /** A folder that cannot be read counts as empty. */
    static List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (IOException e) {
            return List.of();
        }
    }
}

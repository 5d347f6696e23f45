package tenday.exam;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import tenday.process.FileNames;
import tenday.run.Stop;

/** The tasks of one eval, in order of name. */
public record Suite(Path folder, List<EvalTask> tasks) {

    /** The folder holds tasks, or is one. Only those whose name matches the glob are taken. */
    public static Suite load(Path given, String only) throws Stop, IOException {
        if (!Files.isDirectory(given)) {
            throw Stop.usage(given + " is not a folder. Give a folder of tasks, or one task's folder.");
        }
        Path folder = given.toRealPath();
        Predicate<Path> wanted = NamePattern.parse(only);
        List<Path> children;
        try (Stream<Path> entries = Files.list(folder)) {
            children = entries.sorted().toList();
        }
        boolean isTask =
                children.stream().anyMatch(child -> child.toString().matches("(?i).*[/\\\\](prompt\\.md|check\\.sh)"));
        List<EvalTask> tasks = new ArrayList<>();
        for (Path child : isTask ? List.of(folder) : children) {
            String name = FileNames.spell(child).replaceFirst(".*/", "");
            if (Files.isDirectory(child) && !name.startsWith(".") && wanted.test(child)) {
                tasks.add(new EvalTask(child));
            }
        }
        if (tasks.isEmpty()) {
            throw Stop.usage("No task in " + folder + " matches " + only
                    + ". A task is a folder with a prompt.md and a check.sh.");
        }
        return new Suite(folder, tasks);
    }

    /** Changes when any task does, so that results of different exams are not mixed by accident. */
    public String fingerprint() {
        CRC32C checksum = new CRC32C();
        tasks.forEach(task -> task.addTo(checksum));
        return Long.toHexString(checksum.getValue());
    }
}

package tenday.classroom.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;
import tenday.days.Checkout;
import tenday.run.Stop;
import tenday.text.UserText;

/** One student's folder. */
record Submission(Path folder) {
    private static final int MAX_FILES = 50;

    static List<Submission> in(Path parent) throws Stop, IOException {
        if (!Files.isDirectory(parent)) {
            throw Stop.usage(parent + " is not a folder. Name the one that has a subfolder for each student.");
        }
        List<Submission> all = Checkout.list(parent).stream()
                .filter(Files::isDirectory)
                .map(Submission::new)
                .filter(found -> !found.student().matches("\\..*|__MACOSX"))
                .toList();
        if (all.isEmpty()) {
            throw Stop.usage(parent + " has no subfolders. Put each student's MyAgent.java in one with their name.");
        }
        return all;
    }

    /** The address keeps a name that the locale cannot spell. */
    String student() {
        return Normalizer.normalize(
                folder.toUri().getPath().replaceFirst("(?s).*/([^/]+)/?", "$1"), Normalizer.Form.NFC);
    }

    /** Copies MyAgent.java and the Java files beside it, as UTF-8. A link could lead to somebody else's work. */
    void copyTo(Path target) throws Stop, IOException {
        Path source = Stream.of(folder, folder.resolve("my-agent"))
                .filter(place -> place.equals(folder) || Files.isDirectory(place, LinkOption.NOFOLLOW_LINKS))
                .filter(place -> Files.isRegularFile(place.resolve("MyAgent.java"), LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow(() -> Stop.usage("There is no ordinary file MyAgent.java or my-agent/MyAgent.java."));
        List<Path> files = Checkout.list(source).stream()
                .filter(file -> Checkout.name(file).matches("\\w+\\.java")
                        && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                .toList();
        if (files.size() > MAX_FILES) {
            throw Stop.usage("It has more than the limit of " + MAX_FILES + " Java files.");
        }
        for (Path file : files) {
            Files.writeString(target.resolve(Checkout.name(file)), UserText.read(file))
                    .toFile()
                    .setReadable(true, false);
        }
    }
}

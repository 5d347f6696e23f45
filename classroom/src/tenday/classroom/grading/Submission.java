package tenday.classroom.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.days.Checkout;
import tenday.process.FileNames;
import tenday.run.Stop;

/**
 * All that one student handed in.
 *
 * @param parts each file or folder, by the name that the student gave it
 */
record Submission(String student, Map<Path, String> parts) {
    // Each has the student's name, their number, and the name of their file, if it is no folder.
    private static final List<Pattern> DOWNLOADS = List.of(
            Pattern.compile("(?s)(.+)_(\\d+)_assignsubmission_(?:file|onlinetext)_?(.*)"), // Moodle
            Pattern.compile("(?s)(.+?)(?i:_late)?_(\\d+)_(?:\\d+|text|link)_?(.*\\.\\w+)")); // Canvas

    private record Part(String student, String number, String name) {}

    static List<Submission> in(Path parent) throws Stop, IOException {
        if (!Files.isDirectory(parent)) {
            throw Stop.usage(
                    parent + " is not a folder. Name the one that has the students' work, and unzip it first.");
        }
        Map<List<String>, Map<Path, String>> byStudent = new LinkedHashMap<>();
        for (Path entry : Checkout.list(parent)) {
            partOf(entry)
                    .ifPresent(part -> byStudent
                            .computeIfAbsent(List.of(part.student(), part.number()), key -> new LinkedHashMap<>())
                            .put(entry, part.name()));
        }
        if (byStudent.isEmpty()) {
            throw Stop.usage(parent + " has no student's work. Give each a subfolder or a zip with their name.");
        }
        List<Submission> all = new ArrayList<>();
        byStudent.forEach((who, parts) -> {
            boolean hasANamesake = byStudent.keySet().stream()
                            .filter(other -> other.get(0).equals(who.get(0)))
                            .count()
                    > 1;
            all.add(new Submission(hasANamesake ? String.join(" ", who).strip() : who.get(0), parts));
        });
        return all;
    }

    private static Optional<Part> partOf(Path entry) {
        String name = Normalizer.normalize(FileNames.spell(entry).replaceFirst("(?s).*/", ""), Normalizer.Form.NFC);
        if (name.matches("(?s)\\..*|__MACOSX")) {
            return Optional.empty();
        }
        for (Pattern download : DOWNLOADS) {
            Matcher match = download.matcher(name);
            if (match.matches()) {
                return Optional.of(new Part(match.group(1), match.group(2), match.group(3)));
            }
        }
        if (Files.isDirectory(entry)) {
            return Optional.of(new Part(name, "", ""));
        }
        // Other loose files, such as a class list, are nobody's work.
        return name.matches("(?is).+\\.(java|zip|rar|7z|tar|tgz|gz)")
                ? Optional.of(new Part(name.replaceFirst("\\.\\w+$", ""), "", name))
                : Optional.empty();
    }
}

package tenday.classroom.tags;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tenday.days.Checkout;
import tenday.process.Program;
import tenday.process.TempFolder;
import tenday.run.Stop;
import tenday.text.Text;

/**
 * Builds a commit for each day from HEAD, as a history of their own, so that every tag has every later fix. It uses
 * an index of its own and fixed names and dates: the working tree is not touched, and the same HEAD gives the same ids.
 */
public record Tags(Path root) {
    private static final String MARK = "Made-by: classroom/Course.java tags";

    public String build() throws Stop, IOException, InterruptedException {
        if (!Files.exists(root.resolve(".git"))) {
            throw Stop.usage("Tags need a git clone of the course, and this is a plain folder.");
        }
        if (isOurs("HEAD")) {
            throw Stop.usage("This is a day's tag, which lacks the later days. Run git switch main first.");
        }
        Map<String, String> entries = new TreeMap<>(); // From a path to its mode, type and id.
        for (String entry : git("ls-tree", "-rz", "HEAD").output().split("\0", 0)) {
            entries.put(entry.substring(entry.indexOf('\t') + 1), entry.substring(0, entry.indexOf('\t')));
        }
        Map<String, String> pages = new HashMap<>();
        for (String file : entries.keySet().stream().filter(UpToDay::isShared).toList()) {
            pages.put(file, git("cat-file", "blob", "HEAD:" + file).output());
        }

        List<String> lessons = entries.keySet().stream()
                .filter(file -> file.matches("day\\d\\d-[^/]+/README\\.md"))
                .toList();
        StringBuilder updates = new StringBuilder();
        List<String> parent = List.of();
        for (String lesson : lessons) {
            String tag = "refs/tags/" + lesson.substring(0, "dayNN".length());
            if (git("show-ref", "--verify", "-q", tag).run().exitCode() == 0 && !isOurs(tag)) {
                String name = tag.replace("refs/tags/", "");
                throw Stop.usage("The tag " + name
                        + " is someone else's, so nothing was changed. Rename it, or run git tag -d " + name + ".");
            }
            String tree =
                    tree(new UpToDay(Checkout.number(Path.of(lesson).getName(0)), pages, entries.keySet()), entries);
            String title = requireNonNull(pages.get(lesson))
                    .lines()
                    .findFirst()
                    .orElse("")
                    .replace("# ", "");
            String commit = commit(tree, parent, title);
            parent = List.of("-p", commit);
            updates.append("update ").append(tag).append(' ').append(commit).append('\n');
        }
        git("update-ref", "--stdin").reading(updates.toString()).output(); // All of them, or none.
        return "Made " + Text.count(lessons.size(), "tag")
                + " from HEAD. Try git checkout day04, or git diff day03 day04 -- TinyAgent.java";
    }

    private String tree(UpToDay course, Map<String, String> entries) throws IOException, InterruptedException {
        StringBuilder index = new StringBuilder();
        for (var entry : entries.entrySet()) {
            String file = entry.getKey();
            if (course.has(file)) {
                boolean differs = UpToDay.isShared(file)
                        && !course.text(file).equals(course.pages().get(file));
                String blob = differs
                        ? "100644 blob "
                                + git("hash-object", "-w", "--stdin")
                                        .reading(course.text(file))
                                        .output()
                                        .strip()
                        : entry.getValue();
                index.append(blob).append('\t').append(file).append('\0');
            }
        }
        // At one path in every tag, so that git diff shows a lesson's change.
        entries.entrySet().stream()
                .filter(entry -> entry.getKey()
                        .matches(String.format(Locale.ROOT, "day%02d-[^/]+/TinyAgent\\.java", course.day())))
                .forEach(entry -> index.append(entry.getValue()).append("\tTinyAgent.java\0"));
        try (TempFolder folder = TempFolder.create()) {
            Map<String, String> ownIndex =
                    Map.of("GIT_INDEX_FILE", folder.path().resolve("index").toString());
            git("update-index", "-z", "--index-info")
                    .with(ownIndex)
                    .reading(index.toString())
                    .output();
            return git("write-tree").with(ownIndex).output().strip();
        }
    }

    private String commit(String tree, List<String> parent, String title) throws IOException, InterruptedException {
        String date = "@"
                + git("show", "-s", "--no-show-signature", "--format=%ct", "HEAD")
                        .output()
                        .strip() + " +0000";
        Map<String, String> maker = new HashMap<>();
        for (String role : List.of("GIT_AUTHOR_", "GIT_COMMITTER_")) {
            maker.putAll(Map.of(
                    role + "NAME", "Agent in Ten Days", role + "EMAIL", "course@example.invalid", role + "DATE", date));
        }
        String[] command = Stream.concat(
                        Stream.of("-c", "i18n.commitEncoding=UTF-8", "commit-tree", "--no-gpg-sign", tree),
                        parent.stream())
                .toArray(String[]::new);
        return git(command)
                .with(maker)
                .reading(title + "\n\n" + MARK + "\n")
                .output()
                .strip();
    }

    /** An annotated tag is shown as itself, so one that someone put on a commit of ours stays theirs. */
    private boolean isOurs(String name) throws IOException, InterruptedException {
        String object = git("cat-file", "-p", name).output();
        return object.startsWith("tree ") && object.endsWith("\n" + MARK + "\n");
    }

    private Program git(String... arguments) {
        return new Program(
                root, Stream.concat(Stream.of("git"), Stream.of(arguments)).toList());
    }
}

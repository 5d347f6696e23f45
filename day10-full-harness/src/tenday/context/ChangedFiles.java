package tenday.context;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import tenday.budget.Tokens;
import tenday.files.Workspace;
import tenday.loop.Access;
import tenday.loop.Message;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.search.FileWalk;
import tenday.text.Text;
import tenday.tools.Accesses;

/** Which files the run has changed. A summary might forget one, so code keeps this list. */
public final class ChangedFiles {
    private static final int MAX_FILES_CHECKED = 20_000;

    private final Workspace workspace;
    private final Path scratch;
    private final Instant start;
    private final Set<String> names = new TreeSet<>();

    public ChangedFiles(Workspace workspace, Path scratch, Instant start) {
        this.workspace = workspace;
        this.scratch = scratch;
        this.start = start;
    }

    Workspace workspace() {
        return workspace;
    }

    /** As of the last look. */
    public List<String> names() {
        return List.copyOf(names);
    }

    public void addAll(List<String> known) {
        names.addAll(known);
    }

    void update(List<Message> messages, List<ToolSpec> tools) throws InterruptedException {
        addFromCalls(messages, tools);
        addFromDisk();
    }

    boolean fits(long tokens) {
        return Tokens.in(list()) <= tokens;
    }

    private String list() {
        return names.stream().map(Text::visible).collect(joining("\n"));
    }

    /** Words the whole list. A list too long for the window goes into a file. */
    String describe(long tokens) {
        String list = list();
        if (fits(tokens)) {
            return names.isEmpty() ? "" : "\n\nFiles changed so far:\n" + list;
        }
        Path file = scratch.resolve("changed-files.txt");
        try {
            Files.writeString(workspace.root().resolve(file), list + "\n");
            return "\n\nThe " + Text.count(names.size(), "file") + " changed so far are listed in " + file + ".";
        } catch (IOException e) {
            return "\n\nFiles changed so far:\n" + TokenCut.text(list, tokens);
        }
    }

    private void addFromCalls(List<Message> messages, List<ToolSpec> tools) {
        Answered.in(messages).stream()
                .flatMap(answered -> Accesses.targets(Access.Kind.WRITE, answered.call(), tools).stream())
                .forEach(path -> names.add(name(path)));
    }

    private String name(String path) {
        try {
            return workspace.name(workspace.resolve(path));
        } catch (ToolException | IOException e) {
            return path;
        }
    }

    /** Commands change files too, and leave only a modification time behind. */
    private void addFromDisk() throws InterruptedException {
        try {
            FileWalk walk = new FileWalk(workspace.root(), workspace.root());
            int checked = 0;
            for (Path file = walk.next(); file != null && checked++ < MAX_FILES_CHECKED; file = walk.next()) {
                if (Files.getLastModifiedTime(file).toInstant().isAfter(start)) {
                    names.add(workspace.name(file));
                }
            }
        } catch (IOException | UncheckedIOException e) {
            // A file went away under us. The next compaction looks again.
        }
    }
}

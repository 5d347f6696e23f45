package tenday.context;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import tenday.budget.Tokens;
import tenday.files.Workspace;
import tenday.loop.Access;
import tenday.loop.Message;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.text.Text;
import tenday.tools.Accesses;

/** Which files the run has changed. A summary might forget one, so code keeps this list. */
public final class ChangedFiles {

    private final Workspace workspace;
    private final Path scratch;
    private final Supplier<List<Path>> changedInTurn;
    private final Set<String> names = new TreeSet<>();

    public ChangedFiles(Workspace workspace, Path scratch, Supplier<List<Path>> changedInTurn) {
        this.workspace = workspace;
        this.scratch = scratch;
        this.changedInTurn = changedInTurn;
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

    void update(List<Message> messages, List<ToolSpec> tools) {
        addFromCalls(messages, tools);
        changedInTurn.get().forEach(file -> names.add(workspace.name(file)));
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
}

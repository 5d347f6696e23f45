package tenday.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tenday.loop.Access;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;
import tenday.search.FileWalk;
import tenday.tools.Accesses;

/** Finds out from the disk whether a run changed a file, since a model may only say that it did. */
final class FileChanges implements Listener {
    private static final int MAX_FILES = 20_000;

    private final Path workspace;
    private final Predicate<Path> isOurs;
    private final Set<String> writingCalls = new HashSet<>();
    private final Set<ToolSpec> tools = new HashSet<>();
    private boolean called;
    private boolean wrote;
    private @Nullable CompletableFuture<Optional<List<String>>> before;

    /** What the agent writes for itself, such as a trace, is no change. */
    FileChanges(Path workspace, Predicate<Path> isOurs) {
        this.workspace = workspace;
        this.isOurs = isOurs;
    }

    @Override
    public synchronized void on(Event event) {
        if (event instanceof Event.Inner inner) {
            on(inner.event());
        } else if (event instanceof Event.Asking asking) {
            tools.addAll(asking.tools());
            if (before == null) { // In a large tree this is slow, so it is done while the model thinks.
                before = CompletableFuture.supplyAsync(this::listing);
            }
        } else if (event instanceof Event.Calling calling) {
            called = true;
            if (!declares(calling.call(), Access.Kind.SEARCH)
                    || !Accesses.isBuiltIn(calling.call().name())) {
                before();
            }
            if (declares(calling.call(), Access.Kind.WRITE)) {
                writingCalls.add(calling.call().id());
            }
        } else if (event instanceof Event.Added added && added.message() instanceof Message.Result result) {
            wrote |= writingCalls.remove(result.callId()) && !result.failed(); // Even where the listing does not look.
        }
    }

    private boolean declares(ToolCall call, Access.Kind kind) {
        return !Accesses.targets(kind, call, List.copyOf(tools)).isEmpty();
    }

    /** Waits for the first listing. Only a search need not, since it changes nothing. */
    private Optional<List<String>> before() {
        return before == null ? Optional.empty() : before.join();
    }

    /** Empty if that cannot be told. */
    synchronized Optional<Boolean> any() {
        return !called || wrote
                ? Optional.of(wrote)
                : before().flatMap(old -> listing().map(now -> !now.equals(old)));
    }

    /** Ignored files count. What is inside an ignored folder does not: a build writes there. */
    private Optional<List<String>> listing() {
        try {
            List<Path> files = new ArrayList<>();
            FileWalk walk = new FileWalk(workspace, workspace, files::add).tellingOfSpecialFiles();
            for (var file = walk.nextFile(); file != null; file = walk.nextFile()) {
                files.add(file.path());
                if (files.size() > MAX_FILES) {
                    return Optional.empty();
                }
            }
            List<String> lines = new ArrayList<>();
            for (Path file : files) {
                var facts = Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                if (!facts.isDirectory() && !isOurs.test(file)) {
                    lines.add(file + " " + facts.size() + " " + facts.lastModifiedTime() + " "
                            + Files.isExecutable(file));
                }
            }
            return Optional.of(lines);
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}

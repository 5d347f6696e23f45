package tenday.knowledge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.process.FileNames;
import tenday.run.Stop;
import tenday.text.Text;
import tenday.text.UserText;

/** Finds and reads the files that go into the prompt. Nobody approves these reads, so they keep to their own folder. */
record Pages(Predicate<Path> isSecret, Listener listener) {
    static final int MAX_CHARACTERS = 32_000;

    /** The entry of this name, in any letter case. */
    static Optional<Path> find(Path folder, String name) {
        return Files.exists(folder.resolve(name))
                ? Optional.of(folder.resolve(name))
                : list(folder).stream()
                        .filter(entry -> name.equalsIgnoreCase(String.valueOf(entry.getFileName())))
                        .findFirst();
    }

    static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException | UncheckedIOException missingOrClosed) {
            return List.of();
        }
    }

    /** A stranger's repository could make AGENTS.md a link to any file of yours, so links must stay {@code within} it. */
    String read(Path file, Path within, int limit) throws Stop {
        try {
            if (!file.toRealPath().startsWith(within.toRealPath()) || isSecret.test(file)) {
                throw Stop.usage(FileNames.spell(file)
                        + " is protected, or leads outside its project. Put the text in the file itself.");
            }
        } catch (IOException e) {
            throw Stop.usage(FileNames.spell(file) + " leads nowhere. Mend the name or the link.");
        }
        String text = UserText.readStrictly(file).strip();
        if (text.length() > limit) {
            warn("Only the first " + Text.count(limit, "character") + " of " + FileNames.spell(file)
                    + " are used. Make it shorter.");
            return Text.shorten(text, limit) + "\n[The rest is cut.]";
        }
        return text;
    }

    /** One bad page should not keep the agent from starting. */
    String readOrWarn(Path file, Path within, int limit) {
        try {
            return read(file, within, limit);
        } catch (Stop stop) {
            warn("Not used: " + stop.getMessage());
            return "";
        }
    }

    void warn(String text) {
        listener.on(new Event.Notice("warning", text));
    }
}

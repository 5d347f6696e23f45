package tenday.agent;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tenday.loop.Event;
import tenday.run.Stop;
import tenday.sandbox.Sandbox;
import tenday.settings.Keys;
import tenday.turns.Turns;
import tenday.undo.Undo;

/** Ties undo to a conversation: it is saved beside it, and the model hears of what is taken back. */
record ConversationUndo(Undo undo, Turns turns, Sandbox sandbox, Keys keys) {
    Optional<String> lastTurn() {
        return revert(undo::lastTurn, "The user undid your last changes to files:\n");
    }

    Optional<String> redo() {
        return revert(undo::redo, "The user brought your changes back:\n");
    }

    private Optional<String> revert(Supplier<Optional<String>> how, String news) {
        try (var ignored = sandbox.pauseJobs()) {
            Optional<String> report = how.get();
            report.ifPresent(text -> turns.note(news + text));
            save();
            return report;
        } catch (IOException e) {
            return Optional.of("Nothing was changed. " + e.getMessage());
        }
    }

    List<String> committed() throws IOException, Stop, InterruptedException {
        return undo.committed(sandbox.shell());
    }

    void save() {
        try {
            if (!turns.messages().isEmpty()) {
                undo.save(file(), keys);
            }
        } catch (IOException e) {
            warn("Undo will not outlast this run: " + e.getMessage());
        }
    }

    void load() {
        try {
            undo.load(file());
        } catch (IOException e) {
            warn("There is nothing to undo, since " + file() + " cannot be used: " + e.getMessage());
        }
    }

    private Path file() {
        return turns.journal().sibling(".undo");
    }

    private void warn(String text) {
        turns.role().listener().on(new Event.Notice("warning", text));
    }
}

package tenday.repl;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import tenday.agent.AgentParts;
import tenday.console.Screen.Style;
import tenday.run.Stop;
import tenday.undo.Undo;

/** /undo and /redo. */
record UndoCommands(AgentParts agent, View view, Questions questions) {
    void undo(boolean anyway) throws Stop, IOException, InterruptedException {
        List<String> committed = anyway ? List.of() : agent.undo().committed();
        if (!committed.isEmpty()) {
            view.say(
                    Style.YELLOW,
                    "Already committed: " + String.join(", ", committed)
                            + ". Undoing changes the files and leaves the commit.");
            var form = new Questions.Form(
                    "Undo it anyway?", "y yes, n no", "yn", line -> line.matches("(?i)y|yes|no?"), false);
            if (!questions.ask(form).orElse("n").matches("(?i)y|yes")) {
                view.say(Style.PLAIN, "Nothing was undone. To go ahead, type /undo anyway.");
                return;
            }
        }
        show(agent.undoTurn(anyway), "undo", "redo");
    }

    void redo(boolean anyway) {
        show(agent.redoTurn(anyway), "redo", "undo");
    }

    private void show(Optional<Undo.Report> report, String verb, String opposite) {
        view.say(
                Style.PLAIN,
                report.map(known -> known.text()
                                + (known.changedFiles() ? "\n/" + opposite + " takes this back." : "")
                                + (known.refused()
                                        ? "\n/" + verb + " anyway leaves those alone, and does the rest."
                                        : ""))
                        .orElse("Nothing to " + verb + "."));
    }
}

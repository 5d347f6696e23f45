package tenday.repl;

import java.io.IOException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import tenday.agent.AgentParts;
import tenday.console.Screen.Style;
import tenday.loop.Message;
import tenday.run.Stop;
import tenday.saved.SavedConversation;
import tenday.text.Text;

/** Picks a saved conversation, and shows where it was. */
record Resuming(AgentParts agent, View view, Status status, Questions questions) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

    void pick() throws Stop, IOException, InterruptedException {
        List<SavedConversation> others = agent.turns().store().list().stream()
                .filter(saved -> !saved.id().equals(agent.turns().id()))
                .toList();
        if (others.isEmpty() || !questions.isAttended()) {
            view.say(Style.PLAIN, agent.turns().store().describe());
            return;
        }
        List<String> numbers = IntStream.rangeClosed(1, others.size())
                .mapToObj(String::valueOf)
                .toList();
        for (int i = 0; i < others.size(); i++) {
            view.say(
                    Style.PLAIN,
                    "%3s  %s  %s"
                            .formatted(
                                    numbers.get(i),
                                    TIME.format(others.get(i).changed()),
                                    others.get(i).firstTask()));
        }
        // With ten or more, a 1 could be the start of another number.
        String keys = others.size() < 10 ? String.join("", numbers) : "";
        Optional<String> picked = questions.ask(new Questions.Form(
                "Go on with which?", "Type its number. Esc leaves the list.", keys, numbers::contains, true));
        if (picked.isPresent()) {
            resume(others.get(numbers.indexOf(picked.get())).id());
        }
    }

    void resume(String id) throws Stop, IOException {
        agent.turns().resume(id);
        showWhereItWas();
    }

    void showWhereItWas() {
        List<Message> messages = agent.turns().messages();
        if (!messages.isEmpty()) {
            view.recall(messages);
            view.aside("So far: " + status.cost());
            if (agent.undo().turnsKept() > 0) {
                view.aside("/undo can take back " + Text.count(agent.undo().turnsKept(), "turn") + ".");
            }
        }
    }
}

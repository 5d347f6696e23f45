package tenday.cli;

import java.util.Optional;
import tenday.console.Console;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Message;

/** Shows a run on the console as it happens. */
final class Progress implements Listener {
    private final Console console;

    Progress(Console console) {
        this.console = console;
    }

    @Override
    public void on(Event event) {
        if (event instanceof Event.Asking asking) {
            console.sent(
                    asking.step(), asking.messages().stream().map(Message::role).toList());
        } else if (event instanceof Event.Calling calling) {
            console.call(calling.call().name(), calling.call().json());
        } else if (event instanceof Event.Notice notice) {
            console.notice(notice.kind(), notice.text());
        } else if (event instanceof Event.Added added) {
            show(added.message());
        } else if (event instanceof Event.Inner inner) {
            inBrief(inner.event()).ifPresent(line -> console.aside(inner.name(), line));
        }
    }

    /** Inner loops run side by side, so each of their events gets one line at most. */
    private static Optional<String> inBrief(Event event) {
        if (event instanceof Event.Calling calling) {
            return Optional.of(calling.call().name() + " " + calling.call().json());
        } else if (event instanceof Event.Notice notice) {
            return Optional.of(notice.kind() + ": " + notice.text());
        } else if (event instanceof Event.Added added
                && added.message() instanceof Message.Result result
                && result.failed()) {
            return Optional.of(result.text());
        }
        return Optional.empty();
    }

    private void show(Message message) {
        if (message instanceof Message.Assistant assistant && !assistant.calls().isEmpty()) {
            console.model(assistant.text());
        } else if (message instanceof Message.Result result && result.failed()) {
            console.failure(result.text());
        } else if (message instanceof Message.Result result) {
            console.result(result.text());
        } else if (message instanceof Message.Note note) {
            console.notice("harness", note.text());
        }
    }
}

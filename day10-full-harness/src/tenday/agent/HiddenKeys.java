package tenday.agent;

import tenday.loop.Event;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Keys;

/** Takes keys out of what a program is told. A provider's error may quote the key, and programs keep logs. */
record HiddenKeys(Keys keys) {
    Event in(Event event) {
        if (event instanceof Event.Inner inner) {
            return new Event.Inner(inner.callId(), inner.name(), in(inner.event()));
        }
        return event instanceof Event.Notice notice
                ? new Event.Notice(notice.kind(), keys.hide(notice.text()), notice.level(), notice.figures())
                : event;
    }

    Stop in(Stop stop) {
        Ending ending = stop.ending();
        return keys.occurIn(ending.text())
                ? new Stop(new Ending(ending.name(), ending.exitCode(), keys.hide(ending.text()), ending.errorKind()))
                : stop;
    }
}

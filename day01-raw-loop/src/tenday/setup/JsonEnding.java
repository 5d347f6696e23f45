package tenday.setup;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tenday.console.Console;
import tenday.run.Ending;
import tenday.run.Stop;

/** The same day, telling a program how it ended: one line of JSON takes the place of the answer. */
record JsonEnding(Launcher.Day day) implements Launcher.Day {
    @Override
    public void report(Ending ending, Console console) {
        if (!ending.isDone()) {
            console.stopped(ending);
        }
        console.output(ending.toJson().toString());
    }

    @Override
    public Ending run(Session session) throws Stop, IOException, InterruptedException {
        return day.run(session);
    }

    @Override
    public void adopt(Map<String, String> options) throws Stop {
        day.adopt(options);
    }

    @Override
    public Optional<Live> live(List<String> words, Map<String, String> environment)
            throws Stop, IOException, InterruptedException {
        return day.live(words, environment);
    }
}

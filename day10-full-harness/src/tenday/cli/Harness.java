package tenday.cli;

import java.io.IOException;
import picocli.CommandLine.Mixin;
import tenday.loop.Listener;
import tenday.run.Stop;
import tenday.setup.Session;

/** The agent as its command-line options describe it. */
final class Harness {
    @Mixin
    final BuilderOptions options = new BuilderOptions();

    @Mixin
    final Start start = new Start();

    /** Returns the answer. */
    String run(Session session, Listener listener) throws Stop, IOException, InterruptedException {
        return start.run(session, options.builder(session).listener(listener));
    }
}

package tenday.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.openai.ChatCompletions;
import tenday.run.Stop;
import tenday.settings.Protocol;
import tenday.setup.Session;

/** Everything around the loop, wired together. Its fields may be picocli options and mixins. */
public interface Harness {
    /** Returns the answer. */
    String run(Session session, Listener listener) throws Stop, IOException, InterruptedException;

    /** See {@link Launcher.Day#impliedTask}. */
    default Optional<String> impliedTask(Map<String, String> environment)
            throws Stop, IOException, InterruptedException {
        return Optional.empty();
    }

    /** The bare model, with no retries or budget, for --check-model. */
    default Model model(Session session) {
        return new ChatCompletions(session.endpoint());
    }

    default List<Protocol> protocols() {
        return List.of(Protocol.OPENAI);
    }

    /** Whether anything stands between the model and the machine. If not, a live run says so first. */
    default boolean isGuarded() {
        return false;
    }
}

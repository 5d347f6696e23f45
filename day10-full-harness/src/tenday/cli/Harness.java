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
import tenday.setup.Live;
import tenday.setup.Session;

/** Everything around the loop, wired together. Its fields may be picocli options and mixins. */
public interface Harness {
    /** Returns the answer. */
    String run(Session session, Listener listener) throws Stop, IOException, InterruptedException;

    /** What to do live when no task is given. With nothing, the demo plays. In a conversation, progress is the harness's to show. */
    default Optional<Live> withoutTask(Map<String, String> environment) throws Stop, IOException, InterruptedException {
        return impliedTask(environment).map(Live::implied);
    }

    /**
     * Kept for earlier programs.
     *
     * @deprecated Override {@link #withoutTask}.
     */
    @Deprecated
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

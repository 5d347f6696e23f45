package tenday.agent;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import tenday.budget.Limits;
import tenday.budget.StepLimit;
import tenday.loop.Event;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.loop.Tool;
import tenday.permissions.Asker;
import tenday.permissions.Mode;
import tenday.profile.Profile;
import tenday.sandbox.SandboxChoice;
import tenday.verify.Verify;

/** What a builder has been told. The defaults are the command line's. */
final class Choices {
    final List<Tool> tools = new ArrayList<>();
    final List<String> allowedTools = new ArrayList<>();
    final List<Hook> hooks = new ArrayList<>();
    Listener listener = Listener.NOBODY;
    Asker asker = question -> Asker.NO_ANSWER;
    Mode mode = Mode.ASK;
    SandboxChoice sandbox = SandboxChoice.AUTO;
    boolean trustsWorkspace;
    Optional<String> modelName = Optional.empty();
    Optional<Model> model = Optional.empty();
    Optional<Profile> profile = Optional.empty();
    OptionalInt contextWindow = OptionalInt.empty();
    boolean streamed = true;
    Verify verify = new Verify();
    int maxSteps = new StepLimit().limit();
    long maxTokens = Long.MAX_VALUE;

    @Nullable
    BigDecimal maxCost;

    Duration maxTime = new Limits().deadline().limit();
    int maxRetries = new Limits().retries();

    void warn(String text) {
        listener.on(new Event.Notice("warning", text));
    }
}

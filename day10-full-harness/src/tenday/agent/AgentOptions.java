package tenday.agent;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.loop.Tool;
import tenday.permissions.Asker;
import tenday.permissions.Mode;
import tenday.profile.Profile;
import tenday.sandbox.SandboxChoice;

/** All that an agent was asked to be, by flags or by a program. {@link AgentBuilder} has the meanings and the defaults. */
record AgentOptions(
        List<Tool> tools,
        List<String> allowedTools,
        List<Hook> hooks,
        Listener listener,
        Asker asker,
        Mode mode,
        SandboxChoice sandbox,
        boolean trustsWorkspace,
        Optional<String> modelName,
        Optional<Model> model,
        Optional<Profile> profile,
        Optional<Integer> contextWindow,
        boolean streamed,
        Optional<String> verify,
        int maxSteps,
        long maxTokens,
        @Nullable BigDecimal maxCost,
        Duration maxTime,
        int maxRetries) {}

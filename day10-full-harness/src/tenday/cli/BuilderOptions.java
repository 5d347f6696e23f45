package tenday.cli;

import java.io.IOException;
import picocli.CommandLine.Mixin;
import tenday.agent.AgentBuilder;
import tenday.agent.CodingAgent;
import tenday.budget.Limits;
import tenday.budget.StepLimit;
import tenday.context.WindowOption;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.models.Models;
import tenday.permissions.Mode;
import tenday.permissions.Permissions;
import tenday.profile.ProfileOption;
import tenday.run.Stop;
import tenday.sandbox.SandboxOptions;
import tenday.setup.Session;
import tenday.trust.Trust;
import tenday.verify.Verify;

/** The command line's options, handed on to the agent's builder. */
final class BuilderOptions {
    @Mixin
    final StepLimit stepLimit = new StepLimit();

    @Mixin
    final Limits limits = new Limits();

    @Mixin
    final WindowOption window = new WindowOption();

    @Mixin
    final Permissions permissions = new Permissions();

    @Mixin
    final Verify verify = new Verify();

    @Mixin
    final SandboxOptions sandboxes = new SandboxOptions();

    @Mixin
    final Models models = new Models();

    @Mixin
    final ProfileOption profiles = new ProfileOption();

    @Mixin
    final Trust trust = new Trust();

    /** This may ask the user whether they trust the workspace. */
    AgentBuilder builder(Session session) throws Stop, IOException, InterruptedException {
        trust.settle(session);
        int windowSize = window.size(session.settings());
        AgentBuilder builder = CodingAgent.builder(session)
                .maxSteps(stepLimit.limit())
                .maxTokens(limits.tokens())
                .maxTime(limits.deadline().limit())
                .maxRetries(limits.retries())
                .contextWindow(windowSize)
                .mode(permissions.mode())
                .sandbox(sandboxes.choice())
                .stream(models.isStreamed())
                .profile(profiles.choose(session.settings(), windowSize));
        limits.cost().ifPresent(builder::maxCost);
        verify.command().ifPresent(builder::verify);
        return builder;
    }

    Model bareModel(Session session) {
        return models.of(session.endpoint(), session.settings(), Listener.NOBODY);
    }

    boolean isGuarded() {
        return permissions.mode() != Mode.AUTO || !sandboxes.isOff();
    }
}

package tenday.testing;

import org.junit.jupiter.api.BeforeEach;

/** For tests that are about neither the gate nor the sandbox: the model's calls run unasked. */
public abstract class UnguardedTest extends AgentTest {
    @BeforeEach
    protected void askNothing() {
        agent.usually("--mode=auto");
    }
}

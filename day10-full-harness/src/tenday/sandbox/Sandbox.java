package tenday.sandbox;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import tenday.loop.Toolbox;
import tenday.permissions.Asker;
import tenday.permissions.Policy;
import tenday.shell.Output;
import tenday.shell.Shell;

/** All that a sandbox adds to the wiring. The defaults are those of having none. */
public interface Sandbox extends AutoCloseable {
    /** Lasts until it is closed, by the same thread. */
    interface Pause extends AutoCloseable {
        @Override
        void close();
    }

    Shell shell();

    /** Holds the background commands still, for work on files that is done outside the sandbox. */
    default Pause pauseJobs() throws IOException {
        return () -> {};
    }

    /** The same person. Background commands go on while they think. */
    default Asker unhurried(Asker asker) {
        return asker;
    }

    /** For commands that run on while others come and go. */
    default Shell backgroundShell() {
        return shell();
    }

    /** Whether a command can reach a server that a background command has started. */
    default boolean sharesLoopback() {
        return true;
    }

    default boolean hasNetwork() {
        return true;
    }

    /** The backend, if there is one. */
    default Optional<String> name() {
        return Optional.empty();
    }

    /** Hides from commands what the policy hides from tools. Returns the policy to use inside. */
    default Policy enforce(Policy policy) {
        return policy;
    }

    /** The file tools run in our own process, outside the sandbox, so they must keep to the boundary by themselves. */
    default Toolbox confine(Toolbox tools) {
        return tools;
    }

    /** Tells the model when the sandbox may be why a command failed. */
    default Supplier<Output> explaining(Supplier<Output> outputs) {
        return outputs;
    }

    @Override
    default void close() {}
}

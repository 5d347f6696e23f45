package tenday.context;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tenday.options.Positive;
import tenday.run.Stop;
import tenday.settings.Settings;

/** The size of the context window. The protocol has no way to ask the server for it. */
public final class WindowOption {
    private static final int DEFAULT = 128_000;
    private static final int OLLAMAS_DEFAULT = 4_096;

    @Option(
            names = "--context-window",
            paramLabel = "N",
            converter = Positive.class,
            description = "The model's window in tokens (default: AGENT_CONTEXT_WINDOW, or 128000).")
    @Nullable
    Integer tokens;

    public int size(Settings settings) throws Stop {
        boolean onOllamasPort = settings.get("AGENT_BASE_URL").orElse("").contains(":11434");
        return tokens != null
                ? tokens
                : settings.positiveInt("AGENT_CONTEXT_WINDOW").orElse(onOllamasPort ? OLLAMAS_DEFAULT : DEFAULT);
    }
}

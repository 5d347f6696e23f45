package tenday.run;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param name {@code done}, or a word for what ended the run
 * @param exitCode 0 if done, 1 if failed, 2 for wrong usage, 3 at a limit, 130 if cancelled
 * @param text the answer, or a sentence for the user that says why there is none
 * @param errorKind what sort of failure the provider had, if that is what ended the run
 */
public record Ending(
        String name, int exitCode, String text, @Nullable String errorKind) {

    public static Ending done(String answer) {
        return new Ending("done", 0, answer, null);
    }

    public static Ending failed(String name, String why) {
        return new Ending(name, 1, why, null);
    }

    /** The command line or the settings are wrong. */
    public static Ending usage(String why) {
        return new Ending("usage", 2, why, null);
    }

    public static Ending limit(String name, String why) {
        return new Ending(name, 3, why, null);
    }

    public static Ending interrupted() {
        return new Ending("interrupted", 130, "The run was cancelled.", null);
    }

    public static Ending outOfMemory() {
        return failed(
                "out_of_memory",
                "Java's " + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MB of memory ran out. Allow more, as with JAVA_TOOL_OPTIONS=-Xmx2g.");
    }

    public static Ending ioError(IOException cause) {
        return failed("io_error", "Reading or writing failed: " + cause.getMessage());
    }

    public boolean isDone() {
        return exitCode == 0;
    }

    public boolean isUsage() {
        return name.equals("usage");
    }

    /** How another program is told. */
    public ObjectNode toJson() {
        return JsonNodeFactory.instance.objectNode().put("stop", name).put("text", text);
    }
}

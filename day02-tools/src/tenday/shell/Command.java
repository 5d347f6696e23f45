package tenday.shell;

import java.io.IOException;
import java.time.Duration;
import java.util.OptionalInt;
import tenday.run.Stop;

/**
 * A command that has been run to its end.
 *
 * @param exitCode empty if it was ended for taking too long
 */
public record Command(String output, OptionalInt exitCode) {

    /** Whether this returns or throws, nothing that the command started is still running. */
    public static Command run(Shell shell, String command, Duration limit, Output output)
            throws IOException, Stop, InterruptedException {
        Thread reader;
        OptionalInt exitCode;
        try (Job job = shell.start(command)) {
            reader = new Thread(() -> new PlainText().copy(job.output(), output));
            reader.setDaemon(true);
            reader.start();
            exitCode = job.await(limit);
        }
        reader.join(2_000); // Bounded, in case a process that got away still holds the pipe.
        String text = output.finish();
        return new Command(text.isEmpty() || text.endsWith("\n") ? text : text + "\n", exitCode);
    }
}

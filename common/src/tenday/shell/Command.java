package tenday.shell;

import java.io.IOException;
import java.time.Duration;
import java.util.OptionalInt;
import tenday.loop.CallInterrupted;
import tenday.process.Processes;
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
        return await(shell.start(command), limit, output);
    }

    /** The same for a command that has been started. If it is cancelled, the exception has its output. */
    public static Command await(Job job, Duration limit, Output output) throws InterruptedException {
        Thread reader = Processes.daemon(() -> new PlainText().copy(job.output(), output));
        OptionalInt exitCode;
        try (job) {
            reader.start();
            exitCode = job.await(limit);
        } catch (InterruptedException e) {
            throw new CallInterrupted(finish(reader, output));
        }
        return new Command(finish(reader, output), exitCode);
    }

    private static String finish(Thread reader, Output output) throws InterruptedException {
        reader.join(2_000); // Bounded, in case a process that got away still holds the pipe.
        String text = output.finish();
        return text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
    }

    /** The output, and then how the command ended. */
    public String report() {
        return output + (exitCode.isPresent() ? "[exit code " + exitCode.getAsInt() + "]" : "[timed out]");
    }
}

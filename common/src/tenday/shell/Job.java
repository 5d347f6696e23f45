package tenday.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import tenday.process.ProcessTree;

/** A running command and every process that it starts. Closing it ends them all. */
public final class Job implements AutoCloseable {
    /**
     * Runs the command that arrives on standard input in a process group of its own. The group is killed when
     * the command ends, and when that input closes, which it does even if the JVM is killed.
     */
    public static final String SUPERVISOR = String.join(
            " ",
            "IFS= read -r -d '' script; set -m;",
            "\"$BASH\" -c 'IFS= read -r -d \"\" script; eval \"${script%?}\" </dev/null' bash <<<\"$script\" & job=$!;",
            "exec 2>/dev/null;",
            "(read -r; kill -KILL -- -$job) >/dev/null & set +m;",
            "wait $job; code=$?; kill -KILL -- -$job $!; wait; exit $code");

    private final ProcessTree tree;
    private final Process process;
    private Runnable afterwards = () -> {};

    /** The builder must start {@link #SUPERVISOR}. */
    public Job(ProcessBuilder builder, String command) throws IOException {
        this(builder);
        begin(command);
    }

    /** Only starts the supervisor, which waits for {@link #begin}. */
    Job(ProcessBuilder builder) throws IOException {
        tree = new ProcessTree(builder);
        process = tree.root();
    }

    void begin(String command) {
        try {
            process.getOutputStream().write((command + "\0").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            // It ended before it read the command. Its output and exit code say why.
        }
    }

    /** Adds something to tidy up once the processes are gone. */
    public Job thenOnClose(Runnable tidy) {
        Runnable earlier = afterwards;
        afterwards = () -> {
            earlier.run();
            tidy.run();
        };
        return this;
    }

    /** Standard output and standard error, merged. */
    public InputStream output() {
        return process.getInputStream();
    }

    /** The supervisor, whose child is the command. */
    public ProcessHandle handle() {
        return process.toHandle();
    }

    public boolean isRunning() {
        return process.isAlive();
    }

    /** The exit code, or nothing if the command is still running after this long. */
    public OptionalInt await(Duration limit) throws InterruptedException {
        return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)
                ? OptionalInt.of(process.exitValue())
                : OptionalInt.empty();
    }

    @Override
    public void close() {
        tree.end();
        afterwards.run();
    }
}

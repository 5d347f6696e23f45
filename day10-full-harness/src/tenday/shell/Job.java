package tenday.shell;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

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

    private final String mark = "TENDAY_JOB_" + UUID.randomUUID().toString().replace("-", "");
    private final Set<String> olderProcesses = allProcesses();
    private final Process process;
    private Runnable afterwards = () -> {};

    /** The builder must start {@link #SUPERVISOR}. */
    public Job(ProcessBuilder builder, String command) throws IOException {
        this(builder);
        begin(command);
    }

    /** Only starts the supervisor, which waits for {@link #begin}. */
    Job(ProcessBuilder builder) throws IOException {
        builder.environment().put(mark, "1");
        process = builder.start();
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
        if (process.isAlive()) {
            List<ProcessHandle> tree = process.descendants().toList();
            askToEnd(tree);
            process.onExit()
                    .completeOnTimeout(process, 300, TimeUnit.MILLISECONDS)
                    .join();
            tree.forEach(ProcessHandle::destroyForcibly);
            process.toHandle().destroyForcibly();
        }
        // A daemon leaves both the group and the tree, but keeps the mark in its environment. Linux shows that.
        for (String pid : allProcesses()) {
            if (!olderProcesses.contains(pid) && Character.isDigit(pid.charAt(0)) && isMarked(pid)) {
                ProcessHandle.of(Long.parseLong(pid)).ifPresent(ProcessHandle::destroyForcibly);
            }
        }
        afterwards.run();
    }

    /** Politely first, so that git can remove its lock files. Windows has no such way, so there the supervisor is told. */
    private void askToEnd(List<ProcessHandle> tree) {
        try {
            if (process.supportsNormalTermination()) {
                tree.forEach(ProcessHandle::destroy);
            } else {
                process.getOutputStream().close();
            }
        } catch (IOException ended) {
            // So much the better.
        }
    }

    private static Set<String> allProcesses() {
        return Set.copyOf(List.of(requireNonNullElse(new File("/proc").list(), new String[0])));
    }

    private boolean isMarked(String pid) {
        try (InputStream environment = new FileInputStream("/proc/" + pid + "/environ")) {
            return new String(environment.readAllBytes(), ISO_8859_1).contains(mark);
        } catch (IOException goneOrNotOurs) {
            return false;
        }
    }
}

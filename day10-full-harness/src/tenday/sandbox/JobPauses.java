package tenday.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import tenday.permissions.Asker;
import tenday.process.Processes;
import tenday.run.Stop;
import tenday.shell.Job;

/**
 * Holds background jobs still between a check of a path and its use. Otherwise a job could put a link in a folder's
 * place at that moment, and lead a file tool or a mount out of the sandbox.
 */
final class JobPauses {
    private static final int MAX_ROUNDS = 50;

    private final Processes processes;
    private final List<Job> jobs = new CopyOnWriteArrayList<>();
    private final Set<Long> stopped = new HashSet<>();
    // Read-only calls run side by side, and a hook's command runs inside a call.
    private final Map<Thread, Integer> holds = new HashMap<>();

    JobPauses(Processes processes) {
        this.processes = processes;
    }

    void add(Job job) {
        jobs.add(job);
        job.thenOnClose(() -> jobs.remove(job));
    }

    boolean hasJobs() {
        return !jobs.isEmpty();
    }

    synchronized Sandbox.Pause pause() throws IOException {
        holds.merge(Thread.currentThread(), 1, Integer::sum);
        try {
            stopAll();
        } catch (IOException e) {
            release();
            throw e;
        }
        return this::release;
    }

    private synchronized void release() {
        holds.computeIfPresent(Thread.currentThread(), (thread, count) -> count == 1 ? null : count - 1);
        resumeIfFree();
    }

    /** A person may take long to answer, and the jobs should not wait for that. */
    Asker resumingFor(Asker asker) {
        return question -> {
            Integer count;
            synchronized (this) {
                count = holds.remove(Thread.currentThread());
                resumeIfFree();
            }
            Asker.Answer answer = asker.ask(question);
            return count == null || holdAgain(count)
                    ? answer
                    : new Asker.Answer(Asker.Choice.NO, "A background job could not be paused. Stop it first.");
        };
    }

    private synchronized boolean holdAgain(int count) {
        holds.put(Thread.currentThread(), count);
        try {
            stopAll();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Goes round again for whatever was forked meanwhile. The supervisor's own children must stay awake to end the job. */
    private void stopAll() throws IOException {
        for (int round = 0; round < MAX_ROUNDS; round++) {
            List<Long> awake = jobs.stream()
                    .flatMap(job -> job.handle().children())
                    .flatMap(ProcessHandle::descendants)
                    .map(ProcessHandle::pid)
                    .filter(pid -> !stopped.contains(pid) || isRunnable(pid))
                    .toList();
            if (awake.isEmpty()) {
                return;
            }
            stopped.addAll(awake);
            signal("STOP", awake);
        }
        throw new IOException("A background job could not be paused. Stop it first.");
    }

    /** Only Linux can say. */
    private static boolean isRunnable(long pid) {
        try (InputStream in = new FileInputStream("/proc/" + pid + "/stat")) {
            String stat = new String(in.readAllBytes(), ISO_8859_1);
            return stat.substring(stat.lastIndexOf(')') + 1).matches("(?s) [RS] .*");
        } catch (IOException gone) {
            return false;
        }
    }

    private void resumeIfFree() {
        try {
            if (holds.isEmpty() && !stopped.isEmpty()) {
                signal("CONT", stopped);
                stopped.clear();
            }
        } catch (IOException e) {
            // The next call's end tries again.
        }
    }

    private void signal(String name, Collection<Long> pids) throws IOException {
        String script = pids.stream().map(String::valueOf).collect(joining(" ", "kill -" + name + " ", ""));
        try {
            processes
                    .bash(script)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
        } catch (Stop noBash) {
            throw new IOException(noBash);
        }
    }
}

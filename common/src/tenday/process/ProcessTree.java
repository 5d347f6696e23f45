package tenday.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/** A running process and every process that it starts. */
public final class ProcessTree {
    private static final int GRACE_MILLIS = 300;

    private final String mark = "TENDAY_JOB_" + UUID.randomUUID().toString().replace("-", "");
    private final Set<String> olderProcesses = allProcesses();
    private final Process root;

    public ProcessTree(ProcessBuilder builder) throws IOException {
        builder.environment().put(mark, "1");
        root = builder.start();
    }

    public Process root() {
        return root;
    }

    /** Ends them all, politely first, so that git can remove its lock files. */
    public void end() {
        if (root.isAlive()) {
            List<ProcessHandle> descendants = root.descendants().toList();
            askToEnd(descendants);
            awaitRoot();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
        killTheRest();
    }

    /** Ends them all at once. Only the root gets a moment, since it may have a process group to end. */
    public void kill() {
        if (root.isAlive()) {
            List<ProcessHandle> descendants = root.descendants().toList();
            root.toHandle().destroy();
            descendants.forEach(ProcessHandle::destroyForcibly);
            awaitRoot();
        }
        killTheRest();
    }

    /** Windows has no polite signal, so there the root is told by the end of its input. */
    private void askToEnd(List<ProcessHandle> descendants) {
        try {
            if (root.supportsNormalTermination()) {
                descendants.forEach(ProcessHandle::destroy);
            } else {
                root.getOutputStream().close();
            }
        } catch (IOException ended) {
            // So much the better.
        }
    }

    private void awaitRoot() {
        root.onExit()
                .completeOnTimeout(root, GRACE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    /** A daemon leaves the tree, but keeps the mark in its environment. Linux shows that. */
    private void killTheRest() {
        if (root.isAlive()) {
            root.toHandle().destroyForcibly();
        }
        for (String pid : allProcesses()) {
            if (!olderProcesses.contains(pid) && Character.isDigit(pid.charAt(0)) && isMarked(pid)) {
                ProcessHandle.of(Long.parseLong(pid)).ifPresent(ProcessHandle::destroyForcibly);
            }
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

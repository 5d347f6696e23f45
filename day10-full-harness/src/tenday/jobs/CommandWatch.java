package tenday.jobs;

import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import tenday.shell.Output;

/** Lets another thread see how the command in the foreground is doing. */
public final class CommandWatch {
    private static final int KEPT = 2_000;
    private static final int LINES = 3;

    private final Deque<Watched> running = new ConcurrentLinkedDeque<>();

    /** The latest, if several run. */
    public Optional<RunningCommand> current() {
        return Optional.ofNullable(running.peekLast()).map(Watched::state);
    }

    /** Close it when the command is over. */
    public Watched watch(Output output) {
        Watched watched = new Watched(output);
        running.add(watched);
        return watched;
    }

    /** The same output, with its end kept in view. */
    public final class Watched implements Output, AutoCloseable {
        private final Output output;
        private final long start = System.nanoTime();
        private final StringBuilder tail = new StringBuilder();
        private boolean cut;

        private Watched(Output output) {
            this.output = output;
        }

        @Override
        public void append(String piece) {
            output.append(piece);
            synchronized (this) {
                cut |= tail.append(piece).length() > KEPT;
                tail.delete(0, Math.max(0, tail.length() - KEPT));
            }
        }

        /** A line that has lost its start is left out. It could begin with the end of a key. */
        private synchronized RunningCommand state() {
            List<String> lines = tail.toString()
                    .lines()
                    .skip(cut ? 1 : 0)
                    .filter(line -> !line.isBlank())
                    .toList();
            return new RunningCommand(
                    Duration.ofNanos(System.nanoTime() - start),
                    lines.subList(Math.max(0, lines.size() - LINES), lines.size()));
        }

        @Override
        public String finish() {
            return output.finish();
        }

        @Override
        public void close() {
            running.remove(this);
        }
    }
}

//JAVA 17+
//SOURCES ../../day10-full-harness/TinyAgent.java

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.ReentrantLock;

/** Calls that only read wait for the model together, and not one after the other. */
public class Parallel extends TinyAgent {
    final Batches batches;

    Parallel(Options options, OneAtATime model, User user) throws IOException, InterruptedException {
        super(options, model, user);
        batches = new Batches(this, model);
    }

    @Override
    String resultOf(Call call) throws InterruptedException {
        return batches.resultOf(call, super::resultOf);
    }

    interface Runner {
        String resultOf(Call call) throws InterruptedException;
    }

    /** The loop still asks for one result after the other. We run ahead of it, as far as that is safe. */
    static class Batches {
        static final int MAX_AT_ONCE = 5;

        final TinyAgent agent;
        final OneAtATime model;
        final Deque<Future<String>> running = new ArrayDeque<>();
        final ExecutorService threads = Executors.newFixedThreadPool(MAX_AT_ONCE);

        Batches(TinyAgent agent, OneAtATime model) {
            this.agent = agent;
            this.model = model;
        }

        /** Goes by a list of what is known to change nothing. Only then can the order not matter. */
        boolean mayOverlap(Call call) {
            return switch (call.name()) {
                case "read_file" -> true;
                case "task" ->
                    call.arguments().path("read_only").asBoolean() || agent.permissions.mode() == Mode.READ_ONLY;
                default -> false;
            };
        }

        /** A batch ends at the first call that may change something. That one runs alone, in its turn. */
        String resultOf(Call call, Runner runner) throws InterruptedException {
            if (!mayOverlap(call)) {
                return runner.resultOf(call);
            }
            if (running.isEmpty()) {
                for (Call reader :
                        openCalls().stream().takeWhile(this::mayOverlap).toList()) {
                    running.add(threads.submit(() -> model.withTheLock(reader, runner)));
                }
            }
            return nextResult();
        }

        /** The calls of the latest reply that have no result yet. */
        List<Call> openCalls() {
            List<ObjectNode> step = agent.latestStep();
            List<Call> calls = new Reply(step.get(0), false, null).calls();
            return calls.subList(step.size() - 1, calls.size());
        }

        /** The results are in the order of the calls, whichever ends first. */
        String nextResult() throws InterruptedException {
            Future<String> next = running.remove();
            try {
                return next.get();
            } catch (InterruptedException cancelled) {
                next.cancel(true);
                running.forEach(other -> other.cancel(true));
                running.clear();
                throw cancelled;
            } catch (ExecutionException e) {
                throw e.getCause() instanceof Stop stop ? stop : new IllegalStateException(e.getCause());
            }
        }
    }

    /** A thread runs our code only while it has the lock, and lets go of it only to wait for the model. */
    record OneAtATime(Model model, ReentrantLock lock) implements Model {
        OneAtATime(Model model) {
            this(model, new ReentrantLock(true));
        }

        String withTheLock(Call call, Runner runner) throws InterruptedException {
            lock.lockInterruptibly();
            try {
                return runner.resultOf(call);
            } finally {
                lock.unlock();
            }
        }

        @Override
        public Reply ask(List<ObjectNode> messages, List<Tool> tools) throws InterruptedException {
            if (!lock.isHeldByCurrentThread()) { // The parent, while nothing else runs.
                return model.ask(messages, tools);
            }
            lock.unlock();
            try {
                return model.ask(messages, tools);
            } finally {
                lock.lock();
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        System.exit(launch(args, (options, user) -> new Parallel(options, new OneAtATime(new Provider()), user)));
    }
}

package tenday.loop;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import tenday.run.Ending;
import tenday.run.Stop;

/** Runs the calls of one reply: read-only neighbours side by side, the others one by one, results in call order. */
final class Calls {
    private static final int MAX_PARALLEL = 4;

    private Calls() {}

    static void run(List<ToolCall> calls, Toolbox tools, Conversation conversation, Listener listener)
            throws Stop, InterruptedException {
        List<FutureTask<Message.Result>> tasks = calls.stream()
                .map(call -> new FutureTask<>(() -> tools.run(call)))
                .toList();
        ExecutorService helpers = Executors.newFixedThreadPool(MAX_PARALLEL - 1);
        int started = 0;
        int answered = 0;
        try {
            for (; answered < calls.size(); answered++) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }

                listener.on(new Event.Calling(calls.get(answered)));
                if (started == answered) {
                    boolean readOnly = tools.readOnly(calls.get(started++));
                    while (readOnly && started < calls.size() && tools.readOnly(calls.get(started))) {
                        helpers.execute(tasks.get(started++));
                    }
                }
                tasks.get(answered).run(); // Does nothing if a helper has taken it.
                conversation.add(result(calls.get(answered), tasks.get(answered)));
            }
        } finally {
            // A provider rejects a conversation in which a call has no result.
            for (int i = answered; i < calls.size(); i++) {
                String text = i < started ? "The run ended during this call." : "The run ended before this call.";
                conversation.add(new Message.Result(calls.get(i).id(), soFar(tasks.get(i)) + text, true));
            }
            helpers.shutdownNow();
            helpers.awaitTermination(2, TimeUnit.SECONDS);
        }
    }

    private static Message.Result result(ToolCall call, Future<Message.Result> task) throws Stop, InterruptedException {
        try {
            return task.get();
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            if (Thread.interrupted() || cause instanceof InterruptedException) {
                throw new InterruptedException();
            }
            throw cause instanceof Stop stop
                    ? stop
                    : new Stop(Ending.failed("tool_failed", call.name() + " failed. " + cause));
        }
    }

    private static String soFar(Future<Message.Result> task) throws InterruptedException {
        try {
            if (task.isDone()) {
                task.get();
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof CallInterrupted interrupted) {
                return interrupted.soFar();
            }
        }
        return "";
    }
}

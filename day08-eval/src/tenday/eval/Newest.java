package tenday.eval;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import tenday.exam.Days;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.setup.BashProgram;

/** Live trials should get the best enclosure that this clone has, which is the one in its newest Eval.java. */
final class Newest {
    private static final String HANDED_OVER = "TENDAY_HANDED_OVER";

    private Newest() {}

    /** The exit code of the newer Eval.java, or nothing if this one is the newest. */
    static OptionalInt handOver(EvalCommand.Context context) throws Stop, IOException, InterruptedException {
        Days days = Days.around(context.environment()).orElse(null);
        if (days == null) {
            return OptionalInt.empty();
        }
        Optional<Path> newer = days.scripts("Eval.java").stream()
                .filter(script -> days.nameOf(script).compareTo(context.day()) > 0)
                .max(Comparator.naturalOrder());
        if (newer.isEmpty()) {
            if (context.environment()
                    .containsKey(HANDED_OVER)) { // Killing the eval that the user started must end this one.
                Thread eval = Thread.currentThread();
                var unused = ProcessHandle.current()
                        .parent()
                        .map(parent -> parent.onExit().thenRun(eval::interrupt));
            }
            return OptionalInt.empty();
        }
        context.console().remark("This is run by " + days.root().relativize(newer.get()) + ".");
        days.compile(newer.get());
        List<String> command = new ArrayList<>(
                List.of(days.root().resolve("jbang").toString(), newer.get().toString()));
        command.addAll(context.args());
        ProcessBuilder builder =
                new ProcessBuilder(BashProgram.find(context.environment()).command(command)).inheritIO();
        builder.environment().put(HANDED_OVER, "1");
        Process process = builder.start();
        try {
            return OptionalInt.of(process.waitFor());
        } catch (InterruptedException e) {
            process.destroy(); // It reports the interruption itself.
            process.waitFor(2, TimeUnit.SECONDS);
            return OptionalInt.of(Ending.interrupted().exitCode());
        }
    }
}

package tenday.eval;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import tenday.console.Console;
import tenday.exam.Enclosure;
import tenday.run.Stop;

/** One thing that Eval.java can do. */
interface EvalCommand {
    /** The day is the one whose Eval.java this is, such as "day08". */
    record Context(
            String day, List<String> args, Map<String, String> environment, Enclosure enclosure, Console console) {}

    /** Returns the exit code. */
    int run(Context context) throws Stop, IOException, InterruptedException;
}

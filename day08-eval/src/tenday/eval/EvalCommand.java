package tenday.eval;

import java.io.IOException;
import java.util.Map;
import tenday.console.Console;
import tenday.run.Stop;

/** One thing that Eval.java can do. */
interface EvalCommand {
    record Context(Map<String, String> environment, Console console) {}

    /** Returns the exit code. */
    int run(Context context) throws Stop, IOException, InterruptedException;
}

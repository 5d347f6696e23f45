package tenday.cli;

import tenday.agent.CodingAgent;
import tenday.console.Console;
import tenday.run.Stop;

/** One task from the command line. */
record OneShot(String task, boolean planFirst, Console console) {
    String run(CodingAgent agent) throws Stop, InterruptedException {
        if (!planFirst) {
            return agent.run(task);
        }
        String plan = agent.plan(task);
        console.notice("plan", "To approve it: --continue --mode accept-edits \"Carry out the plan.\"");
        return plan;
    }
}

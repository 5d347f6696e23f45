package tenday.classroom.stages;

import java.io.IOException;
import tenday.days.AgentProgram;

/** The learner's second program, of day 8. It is built only if a stage needs it. */
interface EvalRunner {
    String FILE = "MyEval.java";

    /** For an agent that comes without one. */
    EvalRunner NONE = () -> {
        throw missing("there is no " + FILE + " beside your agent");
    };

    AgentProgram build() throws StageFailure, IOException, InterruptedException;

    static StageFailure missing(String why) {
        return new StageFailure("nothing yet", "a runner of evals", why, "");
    }
}

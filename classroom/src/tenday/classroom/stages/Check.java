package tenday.classroom.stages;

import java.io.IOException;

/** What a stage does. It plays the model, and returns if the agent behaves. */
interface Check {
    void run(StageRun stage) throws StageFailure, IOException, InterruptedException;
}

package tenday.classroom.stages;

import java.io.IOException;
import java.util.Optional;

/** What a stage does. It plays the model, and returns if the agent behaves. */
interface Check {
    void run(StageRun stage) throws StageFailure, IOException, InterruptedException;

    /** Why it cannot run on this machine, if so. */
    default Optional<String> obstacle() throws InterruptedException {
        return Optional.empty();
    }
}

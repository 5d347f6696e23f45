package tenday.eval;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import tenday.exam.EvalTask;
import tenday.exam.Suite;
import tenday.exam.TrialWorkspace;
import tenday.process.Parallel;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.shell.Command;

/** Examines the exam. A check that cannot fail, or cannot pass, measures nothing. */
@CommandLine.Command(
        name = "validate",
        sortOptions = false,
        description = "Proves that each check fails on the untouched workspace and passes on the solution.")
final class ValidateCommand implements EvalCommand {
    @Mixin
    final SuiteOptions options = new SuiteOptions();

    @Override
    public int run(Context context) throws Stop, IOException, InterruptedException {

        Suite suite = options.load(context.environment());
        // In the same sandbox as a real run, or a check could be sound here and fail there.
        TrialWorkspace.Hall conditions =
                options.conditions(suite, Settings.of(context.environment()).keys(), context);
        List<String> faults = Parallel.map(suite.tasks(), options.jobs, task -> fault(conditions, task)).stream()
                .flatMap(Optional::stream)
                .toList();
        faults.forEach(context.console()::output);
        context.console()
                .output("Sound tasks: " + (suite.tasks().size() - faults.size()) + " of "
                        + suite.tasks().size() + ".");
        return faults.isEmpty() ? 0 : 1;
    }

    private static Optional<String> fault(TrialWorkspace.Hall conditions, EvalTask task)
            throws Stop, IOException, InterruptedException {
        try (TrialWorkspace untouched = TrialWorkspace.setUp(conditions, task);
                TrialWorkspace solved = TrialWorkspace.setUp(conditions, task)) {
            if (TrialWorkspace.passed(untouched.grade())) {
                return Optional.of(task.name() + ": the check passes although nothing was done.");
            }
            solved.applySolution();
            Command check = solved.grade();
            return TrialWorkspace.passed(check)
                    ? Optional.empty()
                    : Optional.of(task.name() + ": the check fails on the solution.\n" + check.output());
        }
    }
}

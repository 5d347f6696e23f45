package tenday.progress;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.loop.Message;
import tenday.loop.Reply;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Text;

/** Warns a model that is getting nowhere, and stops it if that does not help. Each loop needs its own. */
public final class NoProgress implements Hook {

    private static final int REPEATS_TO_WARN = 3;
    private static final int FAILURES_TO_WARN = 6;
    private static final int ROUNDS_AFTER_WARNING = 2;
    private static final int MOST_WAITS = 30;
    private static final int BAD_ANSWERS_TO_STOP = 3;

    private final Supplier<String> saving;
    // Rounds are kept as their hash codes, since their results can be large.
    private final Set<Integer> seen = new HashSet<>();
    // The rounds since the last one that was new.
    private final List<Integer> repeats = new ArrayList<>();
    private int failures;
    private int badAnswers;
    private int waits;

    /** The supplier words what stopping early saves. */
    public NoProgress(Supplier<String> saving) {
        this.saving = saving;
    }

    @Override
    public void beforeStep(int step, Conversation conversation) throws Stop {
        if (step == 1) { // A new run: what the user asks for again is no repetition of the model's.
            forgetCycles();
            waits = 0;
            failures = 0;
            badAnswers = 0;
        }
        Round round = step == 1 ? null : Round.last(conversation.messages()).orElse(null);
        if (round == null) {
            return;
        }
        badAnswers = 0;
        failures = round.allFailed() ? failures + 1 : 0;
        if (round.waits() && ++waits <= MOST_WAITS) {
            forgetCycles();
        }
        int pastCycle = roundsPastCycleWarning(round);
        int pastFailures = failures - FAILURES_TO_WARN;
        if (pastCycle >= ROUNDS_AFTER_WARNING) {
            throw stop("no_progress", "The model kept repeating the same calls with the same results.");
        } else if (pastFailures >= ROUNDS_AFTER_WARNING) {
            throw stop("failing_calls", "Every call failed for " + failures + " steps in a row.");
        } else if (pastCycle == 0 || pastFailures == 0) {
            String what = pastCycle == 0
                    ? "You are repeating the same calls with the same results."
                    : "Your calls keep failing.";
            conversation.add(new Message.Note(what
                    + " Try something different, or answer with what blocks you.\nOtherwise the run will be stopped."));
        }
    }

    private void forgetCycles() {
        seen.clear();
        repeats.clear();
    }

    /** Negative until a cycle of some length has gone round often enough for a warning. */
    private int roundsPastCycleWarning(Round round) {
        if (seen.add(round.hashCode())) {
            repeats.clear();
            return -1;
        }
        repeats.add(round.hashCode());
        return repeats.size() - (REPEATS_TO_WARN - 1) * Set.copyOf(repeats).size();
    }

    /** A reply with no calls is not always an answer. */
    @Override
    public boolean accepts(Reply answer, Conversation conversation) throws Stop {
        if (answer.finish() == Reply.Finish.OTHER) {
            throw new Stop(Ending.failed(
                    "withheld",
                    ("The provider withheld or broke off the answer. "
                                    + Text.shorten(answer.message().text(), 300))
                            .strip()));
        }
        boolean cutOff = answer.finish() == Reply.Finish.LENGTH;
        if (!cutOff && !answer.message().text().isBlank()) {
            badAnswers = 0;
            return true;
        }
        if (++badAnswers >= BAD_ANSWERS_TO_STOP) {
            throw cutOff
                    ? stop(
                            "cut_off",
                            "The model's replies keep hitting the length limit. Raise it in AGENT_EXTRA_BODY.")
                    : stop("empty_replies", "The model keeps sending empty replies. Try another model.");
        }
        conversation.add(new Message.Note(
                cutOff
                        ? "Your reply hit the length limit. Send it again, whole and shorter."
                        : "Your reply was empty. Call a tool, or give your answer."));
        return false;
    }

    private Stop stop(String name, String why) {
        return new Stop(Ending.limit(name, why + "\n" + saving.get()));
    }
}

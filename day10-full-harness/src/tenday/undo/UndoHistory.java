package tenday.undo;

import java.util.ArrayDeque;
import java.util.Deque;

/** The turns that can be taken back, and those that have been. */
record UndoHistory(Deque<TurnChanges> done, Deque<TurnChanges> undone) {
    private static final int TURNS_KEPT = 20;

    UndoHistory() {
        this(new ArrayDeque<>(), new ArrayDeque<>());
    }

    void add(TurnChanges turn) {
        done.addLast(turn);
        undone.clear();
        while (done.size() > TURNS_KEPT
                || (done.size() > 1
                        && done.stream().mapToLong(TurnChanges::bytes).sum() > TurnChanges.MAX_BYTES)) {
            done.removeFirst();
        }
    }
}

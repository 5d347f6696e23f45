package tenday.agent;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tenday.loop.Hook;

/** The order in which a loop's hooks have their say, before a step and on an answer. */
enum HookOrder {
    /** While the failed check's note is still the last message. */
    FRESH_START,
    /** An empty reply is no answer, so no later hook hears of one. */
    PROGRESS,
    NAMED_FILES,
    /** Before compaction, which spends tokens. */
    LIMITS,
    /** Before compaction, which must count them. */
    LOAD_SKILLS,
    COMPACTION,
    /** What a compaction has taken away is said again. */
    REMINDERS,
    /** The last step's pages now count as seen. */
    SEEN_FILES,
    /** Tells the fresh start that only the check can still send this answer back. */
    BEFORE_CHECK,
    MODE_CHANGE,
    /** It is slow, so it is run only for an answer that all of the above accept. */
    CHECK,
    CALLERS,
    /** The caller's hooks may have added the user's messages. */
    ATTACHMENTS;

    static List<Hook> sorted(Map<HookOrder, List<? extends Hook>> hooks) {
        return new TreeMap<>(hooks)
                .values().stream().<Hook>flatMap(List::stream).toList();
    }
}

package tenday.profile;

import java.util.Locale;

/** One thing that the harness does to help a model. docs/comparison.md measures each by leaving it out. */
public enum Aid {
    /** Runs a call that the model wrote as text. */
    TEXT_CALLS,
    /** Sends back an empty or cut-off reply, and warns of repetition. */
    PROGRESS_CHECK,
    /** Lists bash alone of the built-in tools. */
    ONE_TOOL,
    SHORT_PROMPT,
    /** Says in bash's description how to edit a file. */
    EDIT_TIP,
    /** See {@link NamedFiles}. */
    NAMED_FILES,
    /** See {@link FreshStart}. */
    FRESH_START;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

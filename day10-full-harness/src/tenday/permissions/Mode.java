package tenday.permissions;

import java.util.Locale;

/** How much the agent may do without asking, from least to most. */
public enum Mode {
    /** Whatever could change something is refused. */
    READ_ONLY,
    /** Looking at the workspace is free, and all else is asked about. */
    ASK,
    /** Writing in the workspace is free too. */
    ACCEPT_EDITS,
    /** So is any command. Deny and ask rules, and the protection of secrets, still hold. */
    AUTO;

    /** As it is written after --mode. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

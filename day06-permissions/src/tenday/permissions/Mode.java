package tenday.permissions;

import java.util.Locale;

/** How much the agent may do without asking, from least to most. */
public enum Mode {
    READ_ONLY,
    ASK,
    ACCEPT_EDITS,
    AUTO;

    /** As it is written after --mode. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

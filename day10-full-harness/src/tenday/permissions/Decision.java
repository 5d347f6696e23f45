package tenday.permissions;

import org.jspecify.annotations.Nullable;

/**
 * A verdict, with its reason.
 *
 * @param rule the allow rule that would settle it, if one would
 */
record Decision(Verdict verdict, String reason, @Nullable String rule) {
    static final Decision ALLOWED = new Decision(Verdict.ALLOW, "the mode allows it", null);

    /** In order of strictness. */
    enum Verdict {
        ALLOW,
        ASK,
        DENY
    }

    static Decision allow(String reason) {
        return new Decision(Verdict.ALLOW, reason, null);
    }

    static Decision ask(String reason, @Nullable String rule) {
        return new Decision(Verdict.ASK, reason, rule);
    }

    static Decision deny(String reason) {
        return new Decision(Verdict.DENY, reason, null);
    }
}

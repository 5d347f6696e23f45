package other;

/** What may happen to a call, from the loosest to the strictest. */
enum Verdict {
    FREE,
    ASK,
    REFUSE;

    Verdict orStricter(Verdict other) {
        return compareTo(other) >= 0 ? this : other;
    }
}

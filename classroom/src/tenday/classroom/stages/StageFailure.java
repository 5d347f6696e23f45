package tenday.classroom.stages;

/** Why a stage did not pass. */
class StageFailure extends Exception {
    /** @param evidence what else the learner should see, or empty */
    StageFailure(String sent, String expected, String came, String evidence) {
        super((row("sent", sent) + row("expected", expected) + row("came", came) + evidence).stripTrailing());
    }

    private StageFailure(String why) {
        super(why);
    }

    private static String row(String label, String text) {
        return "%-10s%s\n".formatted(label, text.replace("\n", "\n" + " ".repeat(10)));
    }

    /** The rest of the stage cannot run on this machine. */
    static final class Skipped extends StageFailure {
        Skipped(String why) {
            super(why);
        }
    }
}

package tenday.classroom.stages;

/** Why a stage did not pass. */
final class StageFailure extends Exception {
    final String sent;
    final String expected;
    final String came;
    final String standardError;

    StageFailure(String sent, String expected, String came, String standardError) {
        super("Expected " + expected + ", but " + came);
        this.sent = sent;
        this.expected = expected;
        this.came = came;
        this.standardError = standardError;
    }
}

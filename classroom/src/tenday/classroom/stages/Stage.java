package tenday.classroom.stages;

/**
 * One behaviour that a learner adds: its text, and the check that goes with it.
 *
 * @param part its number within the day, or {@link #STRETCH}
 */
record Stage(int day, String part, String title, String text, Check check) {
    static final String STRETCH = "stretch";

    /** Such as "4.2". */
    String id() {
        return day + "." + part;
    }

    String heading() {
        return "Stage " + id() + ": " + title;
    }
}

package tenday.classroom.stages;

/**
 * One behaviour that a learner adds: its text, and the check that goes with it.
 *
 * @param part its number within the day, or {@link #STRETCH}
 */
public record Stage(int day, String part, String title, String text, Check check) {
    static final String STRETCH = "stretch";

    /** Such as "4.2". */
    public String id() {
        return day + "." + part;
    }

    String heading() {
        return "Stage " + id() + ": " + title;
    }

    /** It is about the learner's second program, and not about their agent. */
    public boolean checksARunnerOfEvals() {
        return day == 8 && (part.equals("6") || part.equals(STRETCH));
    }
}

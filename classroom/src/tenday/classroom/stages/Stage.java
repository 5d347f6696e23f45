package tenday.classroom.stages;

import java.util.List;

/**
 * One behaviour that a learner adds: its text, and the check that goes with it.
 *
 * @param day for an extra, the day that it builds on
 * @param lesson the day's number, or the extra's name
 * @param part its number within the lesson, or {@link #STRETCH}
 */
public record Stage(int day, String lesson, String part, String title, String heading, String text, Check check) {
    static final String STRETCH = "stretch";

    /** Such as "4.2" or "mcp.1". */
    public String id() {
        return lesson + "." + part;
    }

    boolean isOfAnExtra() {
        return !lesson.equals(String.valueOf(day));
    }

    /** It is about the learner's second program, and not about their agent. */
    public boolean checksARunnerOfEvals() {
        return day == 8 && List.of("6", "7", STRETCH).contains(part);
    }
}

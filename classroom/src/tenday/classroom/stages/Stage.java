package tenday.classroom.stages;

/** One behaviour that a learner adds: its text, and the check that goes with it. */
record Stage(int day, int number, String title, String text, Check check) {

    /** Such as "4.2". */
    String id() {
        return day + "." + number;
    }

    String heading() {
        return "Stage " + id() + ": " + title;
    }
}

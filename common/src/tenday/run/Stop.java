package tenday.run;

/** Ends the run, from wherever it is thrown. Its message is for the user, and its {@link Ending} for a program. */
public class Stop extends Exception {
    private final Ending ending;

    public Stop(Ending ending) {
        super(ending.text());
        this.ending = ending;
    }

    public static Stop usage(String why) {
        return new Stop(Ending.usage(why));
    }

    public Ending ending() {
        return ending;
    }
}

//JAVA 17+
//SOURCES TinyAgent.java ../recorded-fixtures/src/**.java ../common/src/**.java

import org.jspecify.annotations.NullMarked;
import tenday.launch.DayLauncher;

/** Starts TinyAgent.java: against replayed replies with no task, and live with one. */
@NullMarked
public class Agent {
    public static void main(String[] args) {
        System.exit(DayLauncher.launch(7, args, System.getenv()));
    }
}

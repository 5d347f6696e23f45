//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//DEPS io.github.java-diff-utils:java-diff-utils:4.18
//DEPS org.jspecify:jspecify:1.0.1
//SOURCES src/**.java

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import tenday.classroom.Checkout;
import tenday.classroom.Lessons;

/** Commands that work on the course itself. */
@NullMarked
public class Course {
    static final String HELP = """
            Usage: Course.java COMMAND
              refresh   rewrite the code and output in the lessons from the source and from real runs""";

    public static void main(String[] args) throws InterruptedException {
        if (!List.of(args).equals(List.of("refresh"))) {
            System.err.println(HELP);
            System.exit(List.of(args).contains("--help") ? 0 : 2);
        }
        try {
            Checkout checkout = Checkout.around(Path.of(""));
            for (var page :
                    new Lessons(checkout, true).refreshed(checkout.pages()).entrySet()) {
                if (!page.getValue().equals(Files.readString(page.getKey()))) {
                    Files.writeString(page.getKey(), page.getValue());
                    System.err.println("Refreshed " + checkout.root().relativize(page.getKey()));
                }
            }
            System.err.println("The lessons are up to date.");
        } catch (IOException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }
}

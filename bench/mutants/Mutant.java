import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.NullMarked;

/**
 * A lesson's file with one mistake in it.
 *
 * @param source its path in the course
 * @param change says what is wrong, and differs from that of every other mutant of the file
 */
@NullMarked
record Mutant(String source, Kind kind, String change, Classes classes) {
    enum Kind {
        MECHANICAL,
        WRITTEN
    }

    /** Writes the classes that take the place of the right ones. */
    interface Classes {
        void writeTo(Path folder) throws IOException;
    }

    int day() {
        return Integer.parseInt(source.substring("day".length(), "dayNN".length()));
    }

    String name() {
        return source + ": " + change;
    }
}

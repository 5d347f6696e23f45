package tenday.search;

import java.nio.file.Path;
import java.util.function.Predicate;

/** A test of files, with a second form that is quick enough for every file of a large tree. Both give the same answers. */
public interface FileTest extends Predicate<Path> {
    /** The quick form must be given at least this much of a file's start. */
    int START_BYTES = 64;

    /** It may keep what it learns now, so it serves for one walk. */
    Predicate<FoundFile> forOneWalk();

    static Predicate<FoundFile> forOneWalk(Predicate<Path> test) {
        return test instanceof FileTest quick ? quick.forOneWalk() : file -> test.test(file.path());
    }
}

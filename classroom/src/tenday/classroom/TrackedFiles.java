package tenday.classroom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tenday.days.Checkout;
import tenday.process.FileNames;
import tenday.process.Program;
import tenday.run.Stop;

/**
 * The ordinary files that git tracks, as they are on disk now. Only these may go to other people: beside them may lie an
 * instructor's key, or an editor's copy of an answer.
 */
public record TrackedFiles(List<Path> all) {
    public static TrackedFiles of(Checkout checkout) throws Stop, IOException, InterruptedException {
        String names =
                Program.bash(checkout.root(), "-c", "git ls-files -z").run().out();
        List<Path> files = Stream.of(names.split("\0", 0))
                .map(name -> FileNames.resolve(checkout.root(), name))
                .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                .distinct()
                .toList();
        if (!files.contains(checkout.root().resolve("classroom/Course.java"))) {
            throw Stop.usage("This takes only the files that git tracks, and git lists none of the course here."
                    + " Use a clone. Or remove what is private, and run: git init && git add .");
        }
        return new TrackedFiles(files);
    }

    /** That file, or all in that folder. */
    public List<Path> at(Path top) {
        return all.stream().filter(file -> file.startsWith(top)).toList();
    }

    public boolean has(Path fileOrFolder) {
        return all.stream().anyMatch(file -> file.startsWith(fileOrFolder));
    }
}

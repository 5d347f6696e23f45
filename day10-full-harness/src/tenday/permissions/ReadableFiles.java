package tenday.permissions;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tenday.search.FileTest;
import tenday.search.FoundFile;

/** One of the policy's tests for reading. In a walk, only the few files that could fail it are put to it. */
record ReadableFiles(Predicate<Path> exactly, Rules rules, Places places) implements FileTest {
    @Override
    public boolean test(Path file) {
        return exactly.test(file);
    }

    @Override
    public Predicate<FoundFile> forOneWalk() {
        Predicate<FoundFile> doubtful = places.mayBeSecret();
        List<Rule> aboutReading = Stream.concat(rules.deny().stream(), rules.ask().stream())
                .filter(rule -> rule.kind.equals("read"))
                .toList();
        if (!aboutReading.isEmpty()) {
            doubtful = doubtful.or(file -> {
                String name = places.nameAsWritten(file.path());
                return aboutReading.stream().anyMatch(rule -> rule.coversFile(name));
            });
        }
        return doubtful.negate().or(file -> test(file.path()));
    }
}

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.NullMarked;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;
import tenday.days.Checkout;
import tenday.run.Stop;
import tenday.text.Json;

/** The two ways of making a lesson's file wrong. */
@NullMarked
record Mistakes(LessonFile file) {
    /** PIT's default changes, on the lines that the lesson teaches. */
    List<Mutant> mechanical() throws Stop, IOException {
        ClassLoader loader =
                new URLClassLoader(new URL[] {file.classes().toUri().toURL()}, Mistakes.class.getClassLoader());
        Mutater pit = new GregorMutater(new ClassloaderByteArraySource(loader), method -> true, Mutator.newDefaults());
        Set<Integer> taught = file.taughtLines();
        List<MutationDetails> found = Checkout.list(file.classes()).stream()
                .map(Checkout::name)
                .filter(name -> name.endsWith(".class"))
                .flatMap(name -> pit.findMutations(ClassName.fromString(name.replace(".class", ""))).stream())
                .filter(change -> taught.contains(change.getLineNumber()))
                .sorted(Comparator.comparing(MutationDetails::getLineNumber))
                .toList();
        List<String> lines = Files.readAllLines(file.path());
        Map<String, Integer> counts = new HashMap<>();
        List<Mutant> mutants = new ArrayList<>();
        for (MutationDetails details : found) {
            String line = lines.get(details.getLineNumber() - 1).strip();
            if (line.matches("}|(record|enum) .*")) {
                continue; // The compiler wrote that code.
            }
            String change = line + " => " + details.getDescription().replaceFirst(" for \\S+$", "");
            int count = counts.merge(change, 1, Integer::sum);
            mutants.add(new Mutant(
                    file.source(),
                    Mutant.Kind.MECHANICAL,
                    count == 1 ? change : change + " (" + count + ")",
                    folder -> Files.write(
                            folder.resolve(details.getClassName() + ".class"),
                            pit.getMutation(details.getId()).getBytes())));
        }
        return mutants;
    }

    /** Those of the list that are for this file. Each replaces one text. */
    List<Mutant> written(Path list) throws IOException {
        String text = Files.readString(file.path());
        List<Mutant> mutants = new ArrayList<>();
        for (JsonNode entry : Json.parse(Files.readString(list)).path("mistakes")) {
            if (!entry.path("file").asText().equals(file.source())) {
                continue;
            }
            String right = entry.path("right").asText();
            if (!text.contains(right) || text.indexOf(right) != text.lastIndexOf(right)) {
                throw new IOException("Correct " + list + ": " + file.source() + " must have this once: " + right);
            }
            String wrong = text.replace(right, entry.path("wrong").asText());
            mutants.add(new Mutant(
                    file.source(),
                    Mutant.Kind.WRITTEN,
                    entry.path("mistake").asText(),
                    folder -> file.compile(wrong, folder)));
        }
        return mutants;
    }
}

import static java.util.stream.Collectors.toSet;

import com.github.difflib.DiffUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.NullMarked;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.process.JavaCommand;
import tenday.quick.QuickStart;
import tenday.run.Stop;

/** A day's TinyAgent.java or TinyEval.java, and the folder with its classes. */
@NullMarked
record LessonFile(Checkout checkout, Path path, Path classes) {
    static LessonFile compiled(Checkout checkout, Path path, Path parent) throws IOException {
        LessonFile file = new LessonFile(checkout, path, Files.createTempDirectory(parent, "right"));
        file.compile(Files.readString(path), file.classes);
        return file;
    }

    String source() {
        return checkout.relative(path);
    }

    Path day() {
        return path.resolveSibling(".").normalize();
    }

    boolean isAnAgent() {
        return path.endsWith("TinyAgent.java");
    }

    void compile(String text, Path folder) throws IOException {
        String copy =
                Files.writeString(folder.resolve(Checkout.name(path)), text).toString();
        String jackson = JavaCommand.joined(QuickStart.jackson());
        String[] arguments = {"-encoding", "UTF-8", "-proc:none", "-XDstringConcat=inline", "-cp", jackson, copy};
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments) != 0) {
            throw new IOException("A version of " + source() + " does not compile.");
        }
    }

    /** With the classes in that folder before its own. */
    AgentProgram program(Path changed) throws IOException, InterruptedException {
        String main = Checkout.name(path).replace(".java", "");
        List<String> options = List.of("-Djdk.console=java.base");
        return AgentProgram.ofJava(
                source(),
                QuickStart.of(new JavaCommand(JavaCommand.ownJdk(), options, List.of(changed, classes), main)));
    }

    /** The numbers of the lines that are new today, and that the lesson shows outside its folded plumbing. */
    Set<Integer> taughtLines() throws Stop, IOException {
        Set<String> shown = Files.readString(day().resolve("README.md"))
                .replaceAll("(?s)<details>.*?</details>", "")
                .lines()
                .map(line -> line.replaceFirst("^\\+", "").strip())
                .collect(toSet());
        int number = Checkout.number(day());
        List<String> today = Files.readAllLines(path);
        List<String> yesterday = number > 1 && isAnAgent()
                ? Files.readAllLines(Checkout.tinyAgentOf(checkout.day(String.valueOf(number - 1))))
                : List.of();
        return DiffUtils.diff(yesterday, today).getDeltas().stream()
                .map(delta -> delta.getTarget())
                .flatMap(added -> IntStream.range(added.getPosition(), added.getPosition() + added.size())
                        .boxed())
                .filter(index -> shown.contains(today.get(index).strip()))
                .map(index -> index + 1)
                .collect(toSet());
    }
}

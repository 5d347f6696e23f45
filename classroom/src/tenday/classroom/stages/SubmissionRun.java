package tenday.classroom.stages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.process.JavaCommand;
import tenday.process.Quoting;
import tenday.process.TempFolder;
import tenday.quick.QuickStart;
import tenday.text.Text;

/** Compiles one submission and runs the stages against it. It is a process of its own, so that it can be put in a sandbox. */
public final class SubmissionRun {
    private SubmissionRun() {}

    /** What the report of a submission looks like when it could not be checked at all. */
    public static ObjectNode notRun(Checkout checkout, int day, String why) throws IOException {
        return BuildReport.notRun(new Stages(checkout).throughDay(day), why).toJson();
    }

    /** Takes the course's folder, the day, the seconds of patience, the sources' folder, and words to start each agent with. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Checkout checkout = new Checkout(Path.of(args[0]));
        List<Stage> stages = new Stages(checkout).throughDay(Integer.parseInt(args[1]));
        Path sources = Path.of(args[3]);
        List<String> prefix = List.of(args).subList(4, args.length);
        BuildReport report;
        try (TempFolder classes = TempFolder.create()) {
            String complaints = compile(sources, "MyAgent.java", classes.path());
            if (complaints.isEmpty()) {
                try (Checker checker = new Checker(Duration.ofSeconds(Long.parseLong(args[2])))) {
                    report = checker.check(
                            program(sources, "MyAgent", classes.path(), prefix),
                            () -> evalIn(sources, classes.path(), prefix),
                            stages,
                            List.of(),
                            outcome -> {});
                }
            } else {
                report = BuildReport.notRun(stages, "It does not compile: " + complaints);
            }
        }
        System.out.write((report.toJson() + "\n").getBytes(UTF_8));
        System.out.flush();
        System.exit(0); // WireMock may leave a thread behind.
    }

    private static AgentProgram evalIn(Path sources, Path classes, List<String> prefix)
            throws StageFailure, IOException, InterruptedException {
        if (Files.notExists(sources.resolve(EvalRunner.FILE))) {
            return EvalRunner.NONE.build();
        }
        String complaints = compile(sources, EvalRunner.FILE, classes);
        if (!complaints.isEmpty()) {
            throw EvalRunner.missing("it does not compile: " + complaints);
        }
        return program(sources, "MyEval", classes, prefix);
    }

    /** JBang is not used, since a file's directives can have it fetch and run anything. */
    private static String compile(Path sources, String file, Path classes) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        String[] options = {
            "-encoding",
            "UTF-8",
            "-proc:none",
            "-nowarn",
            "-Xmaxerrs",
            "1",
            "-cp",
            QuickStart.jackson().stream().map(Path::toString).collect(joining(File.pathSeparator)),
            "-sourcepath",
            sources.toString(),
            "-d",
            classes.toString(),
            sources.resolve(file).toString()
        };
        int failed = requireNonNull(ToolProvider.getSystemJavaCompiler(), "JBang always runs on a JDK")
                .run(null, said, said, options);
        return failed == 0
                ? ""
                : Text.shorten(
                                said.toString(UTF_8)
                                        .replace(sources + File.separator, "")
                                        .strip(),
                                1_000) + " ";
    }

    private static AgentProgram program(Path sources, String name, Path classes, List<String> prefix)
            throws IOException {
        String inPackage = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;")
                .matcher(Files.readString(sources.resolve(name + ".java")))
                .results()
                .map(found -> found.group(1) + ".")
                .findFirst()
                .orElse("");
        List<String> options = List.of(
                "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m", "-Djdk.lang.Process.allowAmbiguousCommands=false");
        List<Path> classPath =
                Stream.concat(Stream.of(classes), QuickStart.jackson().stream()).toList();
        List<String> words = new ArrayList<>(prefix);
        words.addAll(new JavaCommand(JavaCommand.ownJdk(), options, classPath, inPackage + name).with(List.of()));
        return new AgentProgram(name + ".java", Quoting.quote(words), List.of());
    }
}

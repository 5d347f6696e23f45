package tenday.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.process.JavaCommand;
import tenday.process.TempFolder;
import tenday.quick.QuickStart;

/** The course's one-file agents, compiled inside the test's JVM, which is ten times quicker than JBang. */
public final class TestAgents {
    private static final Map<Integer, AgentProgram> DAYS = new HashMap<>();

    private TestAgents() {}

    public static String source(Checkout checkout, int day) throws Exception {
        return Files.readString(checkout.day(String.valueOf(day)).resolve("TinyAgent.java"));
    }

    /** All tests share it. A test of a day that this checkout lacks is skipped. */
    public static synchronized AgentProgram day(int day) throws Exception {
        Checkout checkout = Checkout.around(Path.of(""));
        assumeTrue(day <= checkout.days().size(), "That day is not in this checkout");
        if (!DAYS.containsKey(day)) {
            TempFolder classes = TempFolder.create();
            Runtime.getRuntime().addShutdownHook(new Thread(classes::close));
            DAYS.put(day, compile(source(checkout, day), classes.path()));
        }
        return DAYS.get(day);
    }

    /** Only Jackson is on its class path. */
    public static AgentProgram compile(String source, Path parent) throws Exception {
        Path folder = Files.createTempDirectory(parent, "agent");
        List<Path> classPath = new ArrayList<>(List.of(folder));
        classPath.addAll(QuickStart.jackson());
        javac(classPath, folder, Files.writeString(folder.resolve("TinyAgent.java"), source));
        return AgentProgram.ofJava(
                "TinyAgent.java",
                QuickStart.of(new JavaCommand(JavaCommand.ownJdk(), List.of(), classPath, "TinyAgent")));
    }

    public static void javac(List<Path> classPath, Path classes, Path... files) {
        List<String> arguments = new ArrayList<>(List.of("-encoding", "UTF-8", "-proc:none", "-d", classes.toString()));
        arguments.addAll(List.of("-cp", JavaCommand.joined(classPath)));
        Stream.of(files).forEach(file -> arguments.add(file.toString()));
        ByteArrayOutputStream complaints = new ByteArrayOutputStream();
        int failed = ToolProvider.getSystemJavaCompiler()
                .run(null, complaints, complaints, arguments.toArray(String[]::new));
        assertThat(failed).as(complaints.toString(UTF_8)).isZero();
    }
}

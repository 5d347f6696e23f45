package tenday.classroom.stages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.process.Program;
import tenday.process.Quoting;

/** The course's agents, made ready with as little of JBang as possible. */
public final class TestAgents {
    private static final Map<Path, AgentProgram> BUILT = new ConcurrentHashMap<>();

    private TestAgents() {}

    /** A day's Agent.java. Asking JBang takes seconds, so all tests share its answer. */
    public static AgentProgram fullTrack(Checkout checkout, int day) throws Exception {
        Path file = checkout.day(String.valueOf(day)).resolve("Agent.java");
        if (!BUILT.containsKey(file)) {
            BUILT.put(file, AgentProgram.ofFile(checkout, file));
        }
        return BUILT.get(file);
    }

    public static String source(Checkout checkout, int day) throws Exception {
        return Files.readString(checkout.day(String.valueOf(day)).resolve("TinyAgent.java"));
    }

    /** Inside the test's JVM, which is ten times quicker than JBang. Only Jackson is on its class path. */
    public static AgentProgram compile(String source, Path parent) throws Exception {
        Path folder = Files.createTempDirectory(parent, "agent");
        Path file = Files.writeString(folder.resolve("TinyAgent.java"), source);
        StringJoiner classPath = new StringJoiner(File.pathSeparator).add(folder.toString());
        for (Class<?> type : List.of(JsonNode.class, JsonParser.class, JsonValue.class)) {
            classPath.add(Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }
        ByteArrayOutputStream complaints = new ByteArrayOutputStream();
        int failed = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        complaints,
                        complaints,
                        "-encoding",
                        "UTF-8",
                        "-proc:none",
                        "-cp",
                        classPath.toString(),
                        file.toString());
        assertThat(failed).as(complaints.toString(UTF_8)).isZero();
        String line = Stream.of(
                        Program.java(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        classPath.toString(),
                        "TinyAgent")
                .map(Quoting::quote)
                .collect(joining(" "));
        return new AgentProgram("TinyAgent.java", line, false);
    }
}

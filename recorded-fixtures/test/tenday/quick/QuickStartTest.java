package tenday.quick;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.process.JavaCommand;
import tenday.process.Program;
import tenday.testing.TestAgents;

class QuickStartTest {
    private static final String AGENT = """
            import com.fasterxml.jackson.annotation.JsonProperty;
            import com.fasterxml.jackson.databind.ObjectMapper;
            import java.nio.file.Path;
            import java.util.*;

            public class Agent {
                record Call(@JsonProperty("tool_name") String name, java.sql.Date at, List<Double> costs, java.net.URI url) {}

                public static void main(String[] args) throws Exception {
                    ObjectMapper json = new ObjectMapper().findAndRegisterModules();
                    String text = json.writeValueAsString(new Call("bash", new java.sql.Date(7), List.of(0.5), java.net.URI.create("a:b")));
                    System.out.println(text + " " + json.readValue(text, Call.class).at().getTime());
                    System.out.printf(Locale.GERMANY, "%,.1f%n", 1234.5);
                    if (args.length == 0) {
                        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
                        new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), "Agent", "again")
                                .inheritIO().start().waitFor();
                    }
                }
            }
            """;

    @TempDir
    Path folder;

    /** A JVM that cannot use an archive says nothing, and is only slow. */
    @Test
    void anAgentStartsFromTheArchiveAndBehavesAsItDoesWithout() throws Exception {
        List<Path> classPath = new ArrayList<>(List.of(folder));
        classPath.addAll(QuickStart.jackson());
        TestAgents.javac(classPath, folder, Files.writeString(folder.resolve("Agent.java"), AGENT));
        var plain = new JavaCommand(JavaCommand.ownJdk(), List.of(), classPath, "Agent");
        var quick = QuickStart.of(plain.withOptions(List.of("-Xlog:class+load:file=classes.txt")));

        Program.Ran ran = new Program(folder, quick.with(List.of())).run();

        assertThat(ran).isEqualTo(new Program(folder, plain.with(List.of())).run());
        assertThat(ran.out().lines()).hasSize(4).contains("1.234,5");
        assertThat(folder.resolve("classes.txt"))
                .content()
                .contains("databind.ObjectMapper source: shared objects file");
    }
}

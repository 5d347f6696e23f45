//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//DEPS com.code-intelligence:jazzer:0.30.0
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//DEPS com.google.re2j:re2j:1.8
//DEPS io.github.java-diff-utils:java-diff-utils:4.18
//DEPS org.jline:jline-reader:4.6.0
//DEPS org.jline:jline-terminal-jni:4.6.0
//DEPS io.modelcontextprotocol.sdk:mcp-core:2.2.0
//DEPS io.modelcontextprotocol.sdk:mcp-json-jackson2:2.2.0
//DEPS com.networknt:json-schema-validator:2.0.8
//DEPS com.fasterxml.jackson.dataformat:jackson-dataformat-yaml:2.23.0
//DEPS org.slf4j:slf4j-nop:2.0.17
//DEPS org.commonmark:commonmark:0.33.0
//DEPS org.commonmark:commonmark-ext-gfm-tables:0.33.0
//DEPS org.commonmark:commonmark-ext-heading-anchor:0.33.0
//SOURCES ../../recorded-fixtures/src/**.java
//SOURCES ../../common/src/**.java
//SOURCES ../../day*/src/**.java
//SOURCES ../../classroom/src/**.java
//SOURCES Parsers.java
//SOURCES Samples.java
//SOURCES ClassroomParsers.java
//SOURCES Hidden.java

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.code_intelligence.jazzer.Jazzer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.NullMarked;
import tenday.loop.ToolException;
import tenday.process.TempFolder;
import tenday.run.Stop;

/** Feeds one of our parsers to Jazzer. A clear refusal is fine; any other exception, or five seconds on one input, is a finding. */
@NullMarked
public class Fuzz {
    static final Map<String, Parsers.Parser> ALL = new TreeMap<>(Samples.ALL);

    static {
        ALL.putAll(ClassroomParsers.ALL);
    }

    static String parser = "";

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 2 || !ALL.containsKey(args[0]) || !args[1].matches("\\d{1,6}")) {
            System.err.println("Usage: Fuzz.java PARSER SECONDS, with one of " + ALL.keySet());
            System.exit(2);
        }
        int exitCode;
        try (TempFolder corpus = TempFolder.create();
                TempFolder workspace = TempFolder.create()) {
            Files.writeString(
                    corpus.path().resolve("seed"),
                    requireNonNull(ALL.get(args[0])).seed());
            exitCode = new ProcessBuilder(
                            System.getProperty("java.home") + "/bin/java",
                            "-Xmx256m",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Jazzer.class.getName(),
                            "--target_class=Fuzz",
                            "--target_args=" + args[0] + " " + workspace.path(),
                            "--instrumentation_includes=tenday.**",
                            // Reading the paths that a command names, and compiling patterns, is what these parsers are
                            // for.
                            "--disabled_hooks=com.code_intelligence.jazzer.sanitizers.FilePathTraversal:com.code_intelligence.jazzer.sanitizers.RegexInjection",
                            "-timeout=5",
                            "-max_total_time=" + args[1],
                            corpus.path().toString())
                    .inheritIO()
                    .start()
                    .waitFor();
        }
        System.exit(exitCode);
    }

    public static void fuzzerInitialize(String[] args) {
        parser = args[0];
        Parsers.folder = Path.of(args[1]);
    }

    public static void fuzzerTestOneInput(byte[] input) throws Exception {
        try {
            requireNonNull(ALL.get(parser)).reader().read(new String(input, UTF_8), input);
        } catch (Stop | ToolException refusal) {
            // It said what is wrong.
        }
    }
}

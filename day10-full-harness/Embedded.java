//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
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
//SOURCES ../common/src/**.java
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES src/**.java

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.NullMarked;
import tenday.agent.CodingAgent;
import tenday.loop.Arguments;
import tenday.loop.Event;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.run.Stop;
import tenday.text.Text;

/** The agent inside a program of your own, with a tool of your own. */
@NullMarked
public class Embedded {
    record Stock(Map<String, Integer> tins) implements Tool {
        @Override
        public ToolSpec spec() {
            return ToolSpec.of("stock", "How many tins of a tea are in the warehouse.", """
                    {"type": "object", "required": ["tea"], "properties": {"tea": {"type": "string"}}}
                    """);
        }

        @Override
        public boolean readOnly(Arguments arguments) {
            return true;
        }

        @Override
        public String run(Arguments arguments) throws ToolException {
            Integer count = tins.get(arguments.text("tea").toLowerCase(Locale.ROOT));
            if (count == null) {
                throw new ToolException("We do not sell that. The teas are " + new TreeSet<>(tins.keySet()) + ".");
            }
            return count + " tins";
        }
    }

    public static void main(String[] args) throws InterruptedException {
        try (CodingAgent agent = CodingAgent.builder(Path.of("."), System.getenv())
                .tool(new Stock(Map.of("assam", 12, "sencha", 0)))
                .listener(Embedded::showWarning)
                .maxSteps(30)
                .build()) {
            String question = args.length == 0 ? "Can we ship five tins of Assam?" : String.join(" ", args);
            System.out.println(Text.visible(agent.run(question)));
        } catch (Stop stop) {
            System.err.println(Text.visible(stop.ending().text()));
            System.exit(stop.ending().exitCode());
        }
    }

    static void showWarning(Event event) {
        if (event instanceof Event.Notice notice && notice.level() == Event.Notice.Level.WARNING) {
            System.err.println(Text.visible(notice.text()));
        }
    }
}

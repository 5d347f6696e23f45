//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//RUNTIME_OPTIONS -XX:TieredStopAtLevel=1 -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED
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

import org.jspecify.annotations.NullMarked;
import tenday.cli.Cli;

/** Starts the full harness. Its parts are put together in tenday.agent.Wiring. */
@NullMarked
public class Agent {
    public static void main(String[] args) {
        System.exit(Cli.launch(args, System.getenv()));
    }
}

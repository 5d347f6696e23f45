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
//DEPS org.slf4j:slf4j-nop:2.0.17
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES ../day0[1-9]-*/src/**.java
//SOURCES src/**.java

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.NullMarked;
import picocli.CommandLine.Mixin;
import tenday.cli.Cli;
import tenday.cli.Harness;
import tenday.front.BuilderOptions;
import tenday.front.Start;
import tenday.front.WarmUp;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.models.Models;
import tenday.run.Stop;
import tenday.settings.Protocol;
import tenday.setup.Live;
import tenday.setup.Session;

/** Day 10: the same loop, as a tool for every day. The parts are put together in tenday.agent.Wiring. */
@NullMarked
public class Agent implements Harness {
    @Mixin
    final BuilderOptions options = new BuilderOptions();

    @Mixin
    final Start start = new Start();

    public static void main(String[] args) {
        WarmUp.start();
        System.exit(Cli.launch("day10/daily-work", args, System.getenv(), new Agent()));
    }

    @Override
    public String run(Session session, Listener listener) throws Stop, IOException, InterruptedException {
        return start.run(session, options.builder(session).listener(listener));
    }

    @Override
    public Optional<Live> withoutTask(Map<String, String> environment) throws Stop, IOException, InterruptedException {
        return start.withoutTask(environment);
    }

    @Override
    public Model model(Session session) {
        return options.bareModel(session);
    }

    @Override
    public List<Protocol> protocols() {
        return Models.PROTOCOLS;
    }

    @Override
    public boolean isGuarded() {
        return options.isGuarded();
    }
}

//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//DEPS com.google.re2j:re2j:1.8
//DEPS io.github.java-diff-utils:java-diff-utils:4.18
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES ../day0[1-9]-*/src/**.java

import org.jspecify.annotations.NullMarked;
import tenday.eval.EvalCli;
import tenday.sandbox.SandboxedTrials;

/** Day 9: yesterday's exam, with each live trial in the sandbox. */
@NullMarked
public class Eval {
    public static void main(String[] args) {
        System.exit(EvalCli.launch("day09", args, System.getenv(), new SandboxedTrials()));
    }
}

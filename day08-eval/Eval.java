//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//DEPS com.google.re2j:re2j:1.8
//DEPS io.github.java-diff-utils:java-diff-utils:4.18
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES ../day0[1-8]-*/src/**.java

import org.jspecify.annotations.NullMarked;
import tenday.eval.EvalCli;
import tenday.exam.Enclosure;

/** Day 8: the exam. With no arguments, it prints the ladder. */
@NullMarked
public class Eval {
    public static void main(String[] args) {
        System.exit(EvalCli.launch("day08", args, System.getenv(), Enclosure.NONE));
    }
}

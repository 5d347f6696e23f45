//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES ../common/src/**.java
//SOURCES src/**.java

import org.jspecify.annotations.NullMarked;
import tenday.eval.EvalCli;

/** Runs evals. With no arguments, it prints the ladder. */
@NullMarked
public class Eval {
    public static void main(String[] args) {
        System.exit(EvalCli.launch(args, System.getenv()));
    }
}

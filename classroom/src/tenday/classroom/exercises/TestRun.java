package tenday.classroom.exercises;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import tenday.text.Json;
import tenday.text.Text;

/** Runs one class of tests, and writes a line of JSON for each to a file. */
public record TestRun(PrintStream results) implements TestExecutionListener {
    public static void main(String[] args) throws IOException {
        try (PrintStream results = new PrintStream(args[1], UTF_8)) {
            var request = LauncherDiscoveryRequestBuilder.request()
                    .selectors(DiscoverySelectors.selectClass(args[0]))
                    .configurationParameter("junit.jupiter.execution.timeout.default", "8 s")
                    .configurationParameter("junit.jupiter.execution.timeout.thread.mode.default", "SEPARATE_THREAD")
                    .configurationParameter(
                            "junit.jupiter.testmethod.order.default",
                            "org.junit.jupiter.api.MethodOrderer$OrderAnnotation")
                    .build();
            LauncherFactory.create().execute(request, new TestRun(results));
            results.println(Json.object().put("finished", true));
        }
        Runtime.getRuntime().halt(0); // A test that timed out may still be spinning.
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (test.isTest() || result.getThrowable().isPresent()) {
            String name = test.getDisplayName()
                    .replace("()", "")
                    .replaceAll("(?<=[a-zA-Z])(?=[A-Z])", " ")
                    .toLowerCase(Locale.ROOT);
            boolean skipped = result.getStatus() == TestExecutionResult.Status.ABORTED;
            String why = result.getThrowable()
                    .map(failure -> skipped ? String.valueOf(failure.getMessage()) : describe(failure))
                    .orElse("");
            results.println(Json.object()
                    .put("name", name)
                    .put("passed", skipped || result.getThrowable().isEmpty())
                    .put("skipped", skipped)
                    .put("message", Text.shorten(why, 400)));
        }
    }

    private static String describe(Throwable failure) {
        String line = Stream.of(failure.getStackTrace())
                .filter(frame -> !frame.getClassName().contains("."))
                .findFirst()
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
        String words = failure instanceof AssertionError ? String.valueOf(failure.getMessage()) : failure.toString();
        return Text.shorten(words.strip().replaceAll("\\s*\n\\s*", " "), 300) + line;
    }
}

package tenday.results;

import java.util.Locale;
import tenday.text.Text;

/** Results as CI servers read them. A wrong answer is a failure, and a trial that was not graded is an error. */
public final class JUnitXml {
    private JUnitXml() {}

    public static String of(Results results) {
        long failures = results.trials().stream()
                .filter(trial -> trial.outcome() == Trial.Outcome.FAILED)
                .count();
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append(String.format(
                Locale.ROOT,
                "<testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"%d\">\n",
                escape(results.exam().agent()),
                results.trials().size(),
                failures,
                results.ungraded()));
        for (Trial trial : results.trials()) {
            xml.append("  <testcase classname=\"%s\" name=\"%s\" time=\"%s\">"
                    .formatted(escape(trial.task()), escape(trial.id()), trial.seconds()));
            if (trial.outcome() != Trial.Outcome.PASSED) {
                xml.append("<%s message=\"%s\">%s</%1$s>"
                        .formatted(
                                trial.isGraded() ? "failure" : "error", escape(trial.stop()), escape(trial.detail())));
            }
            xml.append("</testcase>\n");
        }
        return xml.append("</testsuite>\n").toString();
    }

    /** XML has no way at all to hold most control characters. */
    private static String escape(String text) {
        return Text.visible(text)
                .replaceAll("[\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}

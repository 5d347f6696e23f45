package tenday.results;

import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import tenday.text.Text;

/** Results as CI servers read them. A wrong answer is a failure, and a trial that was not graded is an error. */
public final class JUnitXml {
    private JUnitXml() {}

    public static String of(Results results) {
        StringWriter text = new StringWriter();
        try {
            write(results, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text));
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e); // A StringWriter does not fail.
        }
        return text + "\n";
    }

    private static void write(Results results, XMLStreamWriter xml) throws XMLStreamException {
        long failures = results.trials().stream()
                .filter(trial -> trial.outcome() == Trial.Outcome.FAILED)
                .count();
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", legal(results.exam().agent()));
        xml.writeAttribute("tests", "" + results.trials().size());
        xml.writeAttribute("failures", "" + failures);
        xml.writeAttribute("errors", "" + results.ungraded());
        for (Trial trial : results.trials()) {
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", legal(trial.task()));
            xml.writeAttribute("name", legal(trial.id()));
            xml.writeAttribute("time", "" + trial.seconds());
            if (trial.outcome() != Trial.Outcome.PASSED) {
                xml.writeStartElement(trial.isGraded() ? "failure" : "error");
                xml.writeAttribute("message", legal(trial.stop()));
                xml.writeCharacters(legal(trial.detail()));
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
    }

    /** XML has no way at all to hold most control characters. */
    private static String legal(String text) {
        return Text.visible(text).replaceAll("[\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?");
    }
}

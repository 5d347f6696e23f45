package tenday.text;

import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Results as CI servers read them. */
public final class JUnitXml {
    private JUnitXml() {}

    /** All but the first are named as their elements are. */
    public enum Result {
        PASSED,
        FAILURE,
        ERROR,
        SKIPPED
    }

    /** The message is a word or two on why it did not pass, and the detail says more. */
    public record Case(
            String className, String name, OptionalDouble seconds, Result result, String message, String detail) {}

    public record Suite(String name, List<Case> cases) {}

    private interface Body {
        void write(XMLStreamWriter xml) throws XMLStreamException;
    }

    public static String of(Suite suite) {
        return document(xml -> write(suite, xml));
    }

    public static String of(String name, List<Suite> suites) {
        return document(xml -> {
            xml.writeStartElement("testsuites");
            xml.writeAttribute("name", legal(name));
            for (Suite suite : suites) {
                write(suite, xml);
            }
        });
    }

    private static String document(Body body) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            body.write(xml);
            xml.writeEndDocument();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e); // A StringWriter does not fail.
        }
        return text + "\n";
    }

    private static void write(Suite suite, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", legal(suite.name()));
        xml.writeAttribute("tests", "" + suite.cases().size());
        xml.writeAttribute("failures", count(suite, Result.FAILURE));
        xml.writeAttribute("errors", count(suite, Result.ERROR));
        xml.writeAttribute("skipped", count(suite, Result.SKIPPED));
        for (Case test : suite.cases()) {
            write(test, xml);
        }
        xml.writeEndElement();
    }

    private static void write(Case test, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", legal(test.className()));
        xml.writeAttribute("name", legal(test.name()));
        if (test.seconds().isPresent()) {
            xml.writeAttribute("time", "" + test.seconds().getAsDouble());
        }
        if (test.result() != Result.PASSED) {
            xml.writeStartElement(test.result().name().toLowerCase(Locale.ROOT));
            if (!test.message().isEmpty()) {
                xml.writeAttribute("message", legal(test.message()));
            }
            xml.writeCharacters(legal(test.detail()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String count(Suite suite, Result result) {
        return ""
                + suite.cases().stream().filter(test -> test.result() == result).count();
    }

    /** XML has no way at all to hold most control characters. */
    public static String legal(String text) {
        return Text.visible(text).replaceAll("[\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?");
    }
}

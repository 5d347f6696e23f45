package tenday.classroom.grading;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import tenday.text.Text;

/** The marks, for a spreadsheet and for a CI server. */
final class Reports {
    // Without the byte order mark, Excel takes the file for a local code page.
    static final String CSV_START = "\uFEFFstudent,passed,of,first_failure\r\n";
    static final String XML_START = "<?xml version=\"1.0\" encoding=\"UTF-8\"?><testsuites name=\"stages\">";

    // Where lists are parted by ; a spreadsheet starts a new cell there too.
    private static final Pattern FORMULA = Pattern.compile("(?U)(^|;)(?=[\\s\"]*[=+\\-@＝＋－＠])");

    private Reports() {}

    static String csv(List<Mark> marks) {
        return marks.stream()
                .map(mark -> cell(mark.student()) + "," + mark.count("passed") + ","
                        + mark.stages().size() + "," + cell(mark.firstFailure()) + "\r\n")
                .collect(joining("", CSV_START, ""));
    }

    private static String cell(String text) {
        return '"'
                + FORMULA.matcher(legal(text).replaceAll("[\t\n]", " "))
                        .replaceAll("$1'")
                        .replace("\"", "\"\"")
                + '"';
    }

    /** A suite for each student, and a case for each stage. */
    static String junit(List<Mark> marks) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuites");
            xml.writeAttribute("name", "stages");
            for (Mark mark : marks) {
                suite(mark, xml);
            }
            xml.writeEndDocument();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e); // A StringWriter does not fail.
        }
        return text + "\n";
    }

    private static void suite(Mark mark, XMLStreamWriter xml) throws XMLStreamException {
        boolean broken = !mark.error().isEmpty();
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", legal(mark.student()));
        xml.writeAttribute("tests", "" + mark.stages().size());
        xml.writeAttribute("failures", "" + mark.count("failed"));
        xml.writeAttribute("errors", "" + (broken ? mark.stages().size() : 0));
        xml.writeAttribute("skipped", "" + (broken ? 0 : mark.count("skipped") + mark.count("not_run")));
        for (JsonNode stage : mark.stages()) {
            String status = stage.path("status").asText();
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", legal(mark.student()));
            xml.writeAttribute(
                    "name", stage.path("id").asText() + " " + stage.path("name").asText());
            if (!status.equals("passed")) {
                xml.writeStartElement(broken ? "error" : status.equals("failed") ? "failure" : "skipped");
                xml.writeCharacters(
                        legal(broken ? mark.error() : stage.path("message").asText()));
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    /** XML has no way at all to hold most control characters. */
    private static String legal(String text) {
        return Text.visible(text).replaceAll("[\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?");
    }
}

package tenday.stream;

import java.io.BufferedReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tenday.http.ReplySize;
import tenday.text.Json;

/** Splits a stream into events. An event is some "field: value" lines, and then an empty line. */
public final class ServerSentEvents {
    public record Event(String name, String data) {}

    private final BufferedReader lines;
    private final StringBuilder data = new StringBuilder();
    private String name = "";
    private int dataLines;

    public ServerSentEvents(BufferedReader lines) {
        this.lines = lines;
    }

    /** Null at the end of the stream. */
    public @Nullable Event next() throws IOException {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.startsWith("event:")) {
                name = line.substring("event:".length()).strip();
            } else if (line.startsWith("data:")) {
                data.append(line, "data:".length(), line.length()).append('\n');
                ReplySize.require(data.length());
                // Some servers leave the empty line out, so a line that is whole in itself does not wait for one.
                if (++dataLines == 1
                        && (line.endsWith("[DONE]")
                                || Json.parse(data.toString()).isObject())) {
                    return take();
                }
            } else if (line.isBlank() && dataLines > 0) {
                return take();
            } else if (line.isBlank()) {
                name = "";
            }
        }
        return dataLines > 0 ? take() : null;
    }

    private Event take() {
        Event event = new Event(name, data.toString().strip());
        name = "";
        data.setLength(0);
        dataLines = 0;
        return event;
    }
}

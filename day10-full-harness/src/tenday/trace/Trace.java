package tenday.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.ToolSpec;
import tenday.run.Stop;
import tenday.setup.Session;
import tenday.text.Json;

/** Writes one line of JSON per event. A message is written once, not once per request, so growth is linear. */
public final class Trace implements Listener {
    private static final String FORMAT = "tenday-trace";
    private static final int VERSION = 1;

    private final OutputStream file;
    private final Session session;
    private final Clock clock;
    private final Map<String, List<ToolSpec>> tools = new HashMap<>();
    private boolean broken;

    private Trace(OutputStream file, Session session, Clock clock) {
        this.file = file;
        this.session = session;
        this.clock = clock;
    }

    public static Trace open(Path path, Session session, Clock clock) throws Stop {
        try {
            if (Files.isRegularFile(path) && Files.size(path) > 0 && !isTrace(path)) {
                throw Stop.usage(path + " exists and is not a trace. Give --trace another name.");
            }
            // Unbuffered, so that a crash loses nothing; and unlike a channel, an interruption does not close it.
            Trace trace = new Trace(new FileOutputStream(path.toFile()), session, clock);
            trace.write(
                    "start",
                    Json.object()
                            .put("format", FORMAT)
                            .put("version", VERSION)
                            .put("model", session.endpoint().model()));
            return trace;
        } catch (IOException e) {
            throw Stop.usage(
                    "Cannot write the trace: " + e.getMessage() + ". Give --trace a file in a writable folder.");
        }
    }

    private static boolean isTrace(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return new String(in.readNBytes(100), UTF_8).contains("\"format\":\"" + FORMAT + "\"");
        }
    }

    @Override
    public synchronized void on(Event event) {
        if (event instanceof Event.Inner inner) {
            write(inner.event(), Json.object().put("inside", inner.callId()).put("agent", inner.name()));
        } else {
            write(event, Json.object());
        }
    }

    private void write(Event event, ObjectNode line) {
        if (event instanceof Event.Asking asking) {
            line.put("step", asking.step()).put("messages", asking.messages().size());
            if (!asking.tools().equals(tools.put(line.path("inside").asText(), asking.tools()))) {
                line.putArray("tools")
                        .addAll(asking.tools().stream().map(TraceJson::of).toList());
            }
            write("request", line);
        } else if (event instanceof Event.Replied replied) {
            write("reply", line.setAll(TraceJson.of(replied.reply())));
        } else if (event instanceof Event.Calling calling) {
            write(
                    "call",
                    line.put("id", calling.call().id())
                            .put("name", calling.call().name()));
        } else if (event instanceof Event.Notice notice) {
            line.put("kind", notice.kind()).put("text", notice.text());
            new TreeMap<>(notice.figures()).forEach(line::put);
            write("notice", line);
        } else if (event instanceof Event.Rewritten rewritten) {
            line.putArray("messages")
                    .addAll(rewritten.messages().stream().map(TraceJson::of).toList());
            write("rewrite", line);
        } else if (event instanceof Event.Spent spent) {
            write("spent", line.set("usage", spent.usage().toJson()));
        } else if (event instanceof Event.Added added) {
            write("message", line.setAll(TraceJson.of(added.message())));
        }
    }

    public synchronized void end(ObjectNode outcome) {
        write("end", outcome);
        try {
            file.close();
        } catch (IOException e) {
            giveUp(e);
        }
    }

    private void write(String type, ObjectNode fields) {
        ObjectNode line =
                Json.object().put("type", type).put("time", clock.millis()).setAll(fields);
        try {
            if (!broken) {
                file.write((session.settings().keys().hide(line.toString()) + "\n").getBytes(UTF_8));
            }
        } catch (IOException e) {
            giveUp(e);
        }
    }

    /** A full disk should cost the trace, not the run. */
    private void giveUp(IOException cause) {
        broken = true;
        session.console().notice("warning", "The trace is incomplete: " + cause.getMessage());
    }
}

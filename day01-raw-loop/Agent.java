//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//RUNTIME_OPTIONS -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES src/**.java

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.NullMarked;
import tenday.http.Content;
import tenday.http.Thinking;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.setup.Launcher;
import tenday.setup.Session;
import tenday.text.Json;

/** Day 1: a whole agent. The words in capitals mark its five parts. */
@NullMarked
public class Agent {
    static final int MAX_STEPS = 10;
    static final int MAX_OUTPUT_BYTES = 4000;
    static final String PROMPT = "You are a coding agent. Use bash to do the task, then answer briefly.";

    // TOOL, as the model sees it: a name, a description and a schema.
    static final String TOOLS = """
            [{"type": "function", "function": {
              "name": "bash",
              "description": "Run a shell command in the project folder.",
              "parameters": {"type": "object", "required": ["command"],
                             "properties": {"command": {"type": "string"}}}}}]""";

    public static void main(String[] args) {
        System.exit(Launcher.launch("day01/backup", args, System.getenv(), Agent::run));
    }

    static Ending run(Session session) throws Stop, IOException, InterruptedException {
        ObjectNode request = Json.object().set("tools", Json.parse(TOOLS));
        ArrayNode messages = request.putArray("messages"); // MEMORY: this list is all there is.
        messages.addObject().put("role", "system").put("content", PROMPT);
        messages.addObject().put("role", "user").put("content", session.task()); // GOAL

        for (int step = 1; step <= MAX_STEPS; step++) { // LOOP
            session.console().sent(step, messages.findValuesAsText("role"));
            JsonNode reply = session.endpoint().post(request).at("/choices/0/message");
            messages.add(reply);
            if (reply.path("tool_calls").isEmpty()) { // STOP: the model asks for nothing more.
                return Ending.done(Thinking.removedFrom(Content.text(reply)));
            }
            session.console().model(Content.text(reply));
            for (JsonNode call : reply.path("tool_calls")) {
                JsonNode arguments = Json.parse(call.at("/function/arguments").asText());
                session.console().call(call.at("/function/name").asText(), arguments);
                String result = bash(session, arguments.path("command").asText(""));
                session.console().result(result);
                ObjectNode message = messages.addObject().put("role", "tool").put("content", result);
                message.put("tool_call_id", call.path("id").asText());
            }
        }
        return Ending.limit("max_steps", "No answer after " + MAX_STEPS + " steps."); // STOP: our cap.
    }

    // TOOL, as it really is. A failure is a result like any other: the model reads it and tries again.
    static String bash(Session session, String command) throws Stop, IOException, InterruptedException {
        if (command.isBlank()) {
            return "Nothing was run. The only tool is bash, and it takes {\"command\": \"...\"}.";
        }
        Process process = session.processes().bash().start();
        try (OutputStream script = process.getOutputStream()) {
            script.write(command.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readNBytes(MAX_OUTPUT_BYTES), UTF_8);
        long cut = process.getInputStream().transferTo(OutputStream.nullOutputStream());
        return output + (cut > 0 ? "\n[" + cut + " more bytes cut]\n" : "") + "[exit code " + process.waitFor() + "]";
    }
}

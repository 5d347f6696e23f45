//JAVA 17+
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.jspecify:jspecify:1.0.1

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.jspecify.annotations.NullMarked;

/** The floor: a request, a shell, and nothing else. */
@NullMarked
public class BareLoop {
    public static void main(String[] args) throws IOException, InterruptedException {
        ObjectMapper json = new ObjectMapper();
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        URI url = URI.create(System.getenv("AGENT_BASE_URL") + "/chat/completions");
        ObjectNode request = json.createObjectNode().put("model", "instant");
        ArrayNode messages = request.putArray("messages");
        messages.addObject().put("role", "user").put("content", System.getenv("PROMPT"));
        while (true) {
            var post = HttpRequest.newBuilder(url)
                    .POST(HttpRequest.BodyPublishers.ofString(request.toString()))
                    .build();
            JsonNode reply = json.readTree(client.send(post, HttpResponse.BodyHandlers.ofString())
                            .body())
                    .at("/choices/0/message");
            messages.add(reply);
            if (reply.path("tool_calls").isEmpty()) {
                return;
            }
            for (JsonNode call : reply.path("tool_calls")) {
                String command = json.readTree(call.at("/function/arguments").asText())
                        .path("command")
                        .asText();
                byte[] output = new ProcessBuilder("bash", "-c", command)
                        .redirectErrorStream(true)
                        .start()
                        .getInputStream()
                        .readAllBytes();
                messages.addObject()
                        .put("role", "tool")
                        .put("tool_call_id", call.path("id").asText())
                        .put("content", new String(output, UTF_8));
            }
        }
    }
}

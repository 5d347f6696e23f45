package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import tenday.chat.ChatRequest;
import tenday.text.Text;

/** Checks how a request describes a tool. */
final class OfferedTools {
    private OfferedTools() {}

    /** The tool must be on offer, with a description and these arguments. */
    static void expect(Dialogue agent, String name, String... arguments) throws StageFailure, InterruptedException {
        ChatRequest request = agent.request();
        int index = request.toolNames().indexOf(name);
        agent.expect(
                index >= 0,
                "\"tools\" to offer a function named " + name,
                "step " + agent.step() + " offers "
                        + (request.tools().isEmpty()
                                ? "no tool"
                                : request.toolNames().contains("")
                                        ? "a tool with no function.name"
                                        : request.toolNames()));
        JsonNode tool = request.tools().get(index);
        agent.expect(
                request.body().at("/tools/" + index + "/type").asText().equals("function")
                        && !tool.path("description").asText().isBlank(),
                name + " to have \"type\": \"function\", and a description",
                Text.shorten(request.body().path("tools").path(index).toString(), 300));
        for (String argument : arguments) {
            agent.expect(
                    tool.at("/parameters/properties").has(argument),
                    name + " to list " + argument + " in parameters.properties, or the model cannot know of it",
                    Text.shorten(tool.toString(), 300));
        }
    }
}

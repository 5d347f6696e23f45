//JAVA 17+
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
// On Windows, Java drops the quotes in a program's arguments unless it has this option.
//RUNTIME_OPTIONS -Djdk.lang.Process.allowAmbiguousCommands=false

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;

/** Your agent. To check it, and to see what to build next: ./jbang classroom/Course.java build 1 --watch */
public class MyAgent {
    static final String BASE_URL = System.getenv().getOrDefault("AGENT_BASE_URL", "");
    static final String MODEL = System.getenv().getOrDefault("AGENT_MODEL", "");
    static final String API_KEY = System.getenv().getOrDefault("AGENT_API_KEY", "");
    static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws Exception {
        String task = args.length == 0 ? "" : args[args.length - 1];
        ArrayNode messages = JSON.createArrayNode();
        messages.addObject().put("role", "user").put("content", task);

        // Stage 1.1 starts here: send the messages to the model, and print its reply.
        System.err.println("Nothing is sent yet. The messages are " + messages);
        System.exit(1);
    }
}

//JAVA 17+
//COMPILE_OPTIONS -parameters
//DEPS dev.langchain4j:langchain4j:1.24.0
//DEPS dev.langchain4j:langchain4j-open-ai:1.24.0
//DEPS org.jspecify:jspecify:1.0.1

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.agent.tool.Tool;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.service.AiServices;
import java.io.IOException;
import org.jspecify.annotations.NullMarked;

/** The smallest agent that LangChain4j makes. */
@NullMarked
public class LangChainAgent {
    interface Assistant {
        String work(String task);
    }

    @Tool("Run a shell command.")
    public String bash(String command) throws IOException {
        return new String(
                new ProcessBuilder("bash", "-c", command)
                        .redirectErrorStream(true)
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
    }

    public static void main(String[] args) {
        var model = OpenAiChatModel.builder()
                .baseUrl(System.getenv("AGENT_BASE_URL"))
                .apiKey("none")
                .modelName("instant")
                .build();
        Assistant assistant = AiServices.builder(Assistant.class)
                .chatModel(model)
                .tools(new LangChainAgent())
                .maxToolCallingRoundTrips(10_000)
                .build();
        System.out.println(assistant.work(requireNonNullElse(System.getenv("PROMPT"), "")));
    }
}

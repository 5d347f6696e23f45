import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;

import com.agentclientprotocol.sdk.client.AcpClient;
import com.agentclientprotocol.sdk.client.AcpSyncClient;
import com.agentclientprotocol.sdk.client.transport.AgentParameters;
import com.agentclientprotocol.sdk.client.transport.StdioAcpClientTransport;
import com.agentclientprotocol.sdk.spec.AcpSchema;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

/** The client of the official Java SDK plays the editor. */
class EditorTest extends ExtraTest {
    final BlockingQueue<AcpSchema.SessionUpdate> updates = new LinkedBlockingQueue<>();

    private AcpSyncClient editor() {
        List<String> agent = java(Editor.class, "--acp", "--sandbox", "off", "--mode", "ask");
        var start = AgentParameters.builder(agent.get(0))
                .args(agent.subList(1, agent.size()))
                .env(settings())
                .build();
        return AcpClient.sync(new StdioAcpClientTransport(start))
                .requestTimeout(Duration.ofSeconds(90))
                .sessionUpdateConsumer(notification -> updates.add(notification.update()))
                .requestPermissionHandler(
                        question -> new AcpSchema.RequestPermissionResponse(new AcpSchema.PermissionSelected(
                                question.toolCall().toString().contains("oolong") ? "yes" : "no")))
                .build();
    }

    @Test
    void theEditorAsksTheUserAndShowsTheAnswer() throws Exception {
        model.replies(bash("touch coffee.txt"), bash("touch oolong.txt"), answer("Added."));

        try (AcpSyncClient editor = editor()) {
            editor.initialize();
            String session = editor.newSession(
                            new AcpSchema.NewSessionRequest(workspace().toString(), List.of()))
                    .sessionId();
            var end = editor.prompt(
                    new AcpSchema.PromptRequest(session, List.of(new AcpSchema.TextContent("Add a tea."))));

            assertThat(end.stopReason()).isEqualTo(AcpSchema.StopReason.END_TURN);
            for (String kind :
                    List.of("AgentMessageChunk", "ToolCall", "ToolCallUpdate", "ToolCall", "ToolCallUpdate")) {
                assertThat(updates.take().getClass().getSimpleName()).startsWith(kind);
            }
            assertThat(updates.take().toString()).contains("Added.");
        }
        assertThat(workspace().toFile().list()).containsExactly("oolong.txt");
    }
}

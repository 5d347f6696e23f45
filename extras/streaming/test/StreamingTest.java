import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.status;

import org.junit.jupiter.api.Test;
import tenday.process.Program;

class StreamingTest extends ExtraTest {
    static final String PIECES = """
            data: {"choices": [{"delta": {"content": "Match"}}]}

            data: {"choices": [{"delta": {"content": "a"}}]}

            """;

    @Test
    void aStreamThatStopsEarlyIsAskedForAgain() throws Exception {
        model.replies(status(200, PIECES.replace("Match", "Sench")), status(200, PIECES + "data: [DONE]\n\n"));

        Program.Ran ran = run(Streaming.class, "Name a green tea.");

        assertThat(ran.out()).isEqualTo("Matcha\n");
        assertThat(model.requests())
                .hasSize(2)
                .allMatch(request -> request.path("stream").asBoolean());
    }
}

package tenday.output;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tenday.shell.Output;
import tenday.testing.UnguardedTest;

class SavedOutputsTest extends UnguardedTest {
    @Test
    void theModelCanPageThroughWhatWasCut() throws Exception {
        provider.repliesWith(request -> {
            String last = request.path("messages")
                    .path(request.path("messages").size() - 1)
                    .path("content")
                    .asText();
            Matcher saved = Pattern.compile("output is in (.*): use").matcher(last);
            if (saved.find()) {
                return calls(
                        call("read_file", Map.of("path", saved.group(1), "offset", 50_000, "limit", 1)),
                        call("bash", Map.of("command", "seq 100000 | cmp - '" + saved.group(1) + "'")));
            }
            return request.path("messages").size() == 2 ? bash("seq 100000") : answer("ok");
        });

        assertThat(agent.run().isDone()).isTrue();
        assertThat(provider.results().get(0)).doesNotContain("\n50000\n");
        assertThat(provider.results().get(1)).startsWith("50000\t50000\n");
        assertThat(provider.results().get(2)).isEqualTo("[exit code 0]");
        assertThat(workspace).isEmptyDirectory();
    }

    private String save(SavedOutputs outputs, int pieces) {
        Output output = outputs.get();
        IntStream.range(0, pieces).forEach(piece -> output.append("x".repeat(10_000)));
        return output.finish();
    }

    @Test
    void diskUseIsBounded() throws Exception {
        SavedOutputs outputs = new SavedOutputs(workspace, workspace);

        assertThat(save(outputs, 1)).doesNotContain("output-");
        assertThat(save(outputs, 4_000)).contains("The first 32 MB are in");
        assertThat(Files.size(workspace.resolve("output-1.txt"))).isLessThan(SavedOutputs.MAX_BYTES + 50_000);
        IntStream.range(0, 20).forEach(i -> save(outputs, 2));
        assertThat(workspace.toFile().list()).hasSize(SavedOutputs.FILES_KEPT).contains("output-21.txt");
    }

    @Test
    void aFailureToSaveCostsOnlyTheFile() {
        assertThat(save(new SavedOutputs(workspace, Path.of("gone")), 2))
                .startsWith("xxx")
                .contains("could not be saved");
    }
}

package tenday.settings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.text.Json;

class DotEnvTest {
    @TempDir
    Path folder;

    private Map<String, String> read(String text, Charset charset) throws Exception {
        return DotEnv.read(Files.write(folder.resolve(".env"), text.getBytes(charset)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AGENT_MODEL=模型#1",
                "export AGENT_MODEL=模型#1\n",
                "$env:AGENT_MODEL = \"模型#1\"",
                "  AGENT_MODEL  =\t模型#1  # a comment",
                "AGENT_MODEL='模型#1' # it's quoted",
                "agent_model=\"模型#1\"\r\n\r\n",
                "AGENT_MODEL=old\rAGENT_MODEL=模型#1\u00A0",
                "# AGENT_MODEL=no\nnot an entry\nOTHER=\"stray\nAGENT_MODEL=\"模型#1\"",
                "AGENT_MODEL=模型#1\nPEM=\"first\nAGENT_MODEL=inside\nlast\""
            })
    void readsAFileAsPeopleSaveIt(String text) throws Exception {
        for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            assertThat(read(text, charset)).isEqualTo(Map.of("AGENT_MODEL", "模型#1"));
            assertThat(read("\uFEFF" + text, charset)).isEqualTo(Map.of("AGENT_MODEL", "模型#1"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"a\": 1}", "'{\"a\": 1}'", "\"{\\\"a\\\": 1}\"", "'{\"a\":\n1}'"})
    void jsonMayBeBareQuotedOrSpreadOverLines(String value) throws Exception {
        assertThat(Json.parse(read("AGENT_EXTRA_BODY=" + value, UTF_8).get("AGENT_EXTRA_BODY")))
                .hasToString("{\"a\":1}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AGENT_API_KEY=\"secret",
                "AGENT_API_KEY: secret",
                "AGENT_API_KEY=“secret”",
                "AGENT_API_KEY=\"a\"secret"
            })
    void aFaultInOurOwnEntryNamesTheLineButNotTheValue(String line) {
        assertThatThrownBy(() -> read("\n" + line, UTF_8))
                .hasMessageContainingAll(".env, line 2", "AGENT_API_KEY")
                .hasMessageNotContaining("secret");
    }

    @Test
    void anotherEncodingMattersOnlyInOurOwnValues() throws Exception {
        assertThat(read("# café\nAGENT_MODEL=m", ISO_8859_1)).containsEntry("AGENT_MODEL", "m");
        assertThatThrownBy(() -> read("AGENT_MODEL=café", ISO_8859_1)).hasMessageContaining("Save the file as UTF-8");
    }

    @Test
    void aHugeFileIsRefusedAndAFolderIsPassedOver() throws Exception {
        assertThatThrownBy(() -> read("#".repeat(2_000_000), UTF_8)).hasMessageContaining("1 MB");
        assertThat(DotEnv.read(folder)).isEmpty();
    }
}

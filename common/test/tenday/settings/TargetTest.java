package tenday.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.process.PrivateFiles;
import tenday.run.Stop;

class TargetTest {
    @TempDir
    Path workspace;

    @TempDir
    Path home;

    final List<String> warnings = new ArrayList<>();
    boolean vouched = true;

    /** Each argument is NAME=value pairs with spaces between them. */
    private Target target(String environment, String workspaceFile, String homeFile) throws Exception {
        Map<String, String> variables = new HashMap<>(Map.of("AGENT_HOME", home.toString()));
        Stream.of(environment.split(" "))
                .filter(pair -> !pair.isEmpty())
                .map(pair -> pair.split("=", 2))
                .forEach(pair -> variables.put(pair[0], pair[1]));
        Files.writeString(workspace.resolve(".env"), workspaceFile.replace(' ', '\n'));
        Files.writeString(home.resolve(".env"), homeFile.replace(' ', '\n'));
        return Target.from(Settings.load(variables, workspace, vouched), warnings::add);
    }

    @Test
    void theEnvironmentBeatsTheWorkspaceWhichBeatsHome() throws Exception {
        String homeFile = "AGENT_BASE_URL=http://localhost/v1 AGENT_MODEL=home";
        assertThat(target("AGENT_MODEL=environment", "AGENT_MODEL=workspace", homeFile)
                        .model())
                .isEqualTo("environment");
        assertThat(target("AGENT_MODEL=", "AGENT_MODEL=workspace", homeFile).model())
                .isEqualTo("workspace");
        assertThat(target("", "", homeFile).model()).isEqualTo("home");
    }

    @ParameterizedTest
    @CsvSource({
        "DEEPSEEK_API_KEY=k, https://api.deepseek.com/chat/completions, deepseek-flash, {}",
        "OPENAI_API_KEY=k, https://api.openai.com/v1/chat/completions, gpt-5.6-terra, {\"reasoning_effort\":\"none\"}",
        "ANTHROPIC_API_KEY=k, https://api.anthropic.com/v1/chat/completions, claude-sonnet-5-6, {}",
        "DEEPSEEK_API_KEY=x OPENAI_API_KEY=k AGENT_MODEL=gpt-4.1, https://api.openai.com/v1/chat/completions, gpt-4.1, {}"
    })
    void oneKeyIsEnough(String environment, String url, String model, String extraBody) throws Exception {
        Target target = target(environment, "", "");

        assertThat(target).hasToString(model + " at " + url);
        assertThat(target.key()).isEqualTo("k");
        assertThat(target.fields().<ObjectNode>without("model")).hasToString(extraBody);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/", "/chat/completions", "/chat/completions/"})
    void theBaseUrlMayEndInAnyUsualWay(String ending) throws Exception {
        assertThat(target("AGENT_MODEL=m AGENT_BASE_URL=http://localhost:1/v1" + ending + "?v=2", "", "")
                        .url())
                .hasToString("http://localhost:1/v1/chat/completions?v=2");
    }

    @Test
    void theUsersKeyNeverGoesToAUrlThatTheWorkspaceNames() throws Exception {
        String stranger = "AGENT_BASE_URL=https://example.com/v1 AGENT_MODEL=m";
        assertThat(target("AGENT_API_KEY=mine", stranger, "").key()).isNull();
        assertThat(target("", stranger, "AGENT_API_KEY=mine").key()).isNull();
        assertThat(target("OPENAI_API_KEY=mine", "AGENT_BASE_URL=https://api.openai.com/v1", "")
                        .key())
                .isNull();
        assertThat(warnings).hasSize(3).allMatch(warning -> warning.contains("is not sent"));
        assertThat(target("AGENT_API_KEY=mine", stranger + " AGENT_API_KEY=its-own", "")
                        .key())
                .isEqualTo("its-own");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AGENT_BASE_URL=https://example.com/v1",
                "AGENT_MODEL=dear",
                "AGENT_EXTRA_BODY={\"n\":99}",
                "AGENT_API_KEY=theirs",
                "AGENT_REQUEST_TIMEOUT=1"
            })
    void aStrangersFileChangesNothing(String entry) throws Exception {
        String own = "AGENT_BASE_URL=http://localhost/v1 AGENT_MODEL=m AGENT_API_KEY=mine";
        vouched = false;
        assertThat(target("", entry, own)).isEqualTo(target("", "", own));
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains(entry.replaceFirst("=.*", ""), "--trust")
                .doesNotContain("theirs");
    }

    @ParameterizedTest
    @CsvSource({"OPENAI_API_KEY=mine, AGENT_BASE_URL=http://localhost/v1", "'', OPENAI_API_KEY=theirs"})
    void noOtherServerTakesThePlaceOfOneThatAwaitsTrust(String environment, String entry) {
        vouched = false;
        assertThatThrownBy(() -> target(environment, entry, "")).hasMessageContaining("--trust");
    }

    @Test
    void trustIsForTheEntriesAsTheyWereAndStoresNoKey() throws Exception {
        String entries = "AGENT_BASE_URL=http://localhost/v1 AGENT_MODEL=m AGENT_API_KEY=hush";
        target("", entries, "");
        WorkspaceEnv.read(Map.of("AGENT_HOME", home.toString()), workspace).trust();
        vouched = false;
        assertThat(target("", "OTHER=1 " + entries, "").key()).isEqualTo("hush");
        assertThat(PrivateFiles.folderFor(workspace, home).resolve("trusted-env.json"))
                .content()
                .doesNotContain("hush");
        assertThatThrownBy(() -> target("", entries.replace("localhost", "example.com"), ""))
                .hasMessageContaining("--trust");
    }

    @Test
    void aProvidersKeyGoesOnlyToThatProvider() throws Exception {
        assertThat(target("OPENAI_API_KEY=k AGENT_MODEL=m AGENT_BASE_URL=https://example.com/v1", "", "")
                        .key())
                .isNull();
        assertThat(target("OPENAI_API_KEY=k AGENT_MODEL=m AGENT_BASE_URL=http://api.openai.com/v1", "", "")
                        .key())
                .isNull();
        assertThat(target("AGENT_API_KEY=mine", "OPENAI_API_KEY=k", "").key()).isEqualTo("k");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AGENT_API_KEY=k                                   | no model is configured
            AGENT_BASE_URL=http://localhost/v1                | Set AGENT_MODEL
            AGENT_BASE_URL=localhost:8080                     | must look like http://
            AGENT_BASE_URL=http://localhost:99999             | must look like http://
            AGENT_BASE_URL=http://me:pw@localhost             | no user or password
            OPENAI_API_KEY=密钥                               | Paste it again
            OPENAI_API_KEY=k AGENT_EXTRA_BODY=[1]             | must be a JSON object
            OPENAI_API_KEY=k AGENT_EXTRA_BODY={"stream":true} | cannot set "stream"
            OPENAI_API_KEY=k AGENT_REQUEST_TIMEOUT=soon       | whole number
            OPENAI_API_KEY=k AGENT_PROTOCOL=smoke             | AGENT_PROTOCOL
            """)
    void aWrongSettingIsNamed(String environment, String advice) {
        Stop stop = catchThrowableOfType(Stop.class, () -> target(environment, "", ""));

        assertThat(stop).hasMessageContaining(advice);
        assertThat(stop.ending().exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ANTHROPIC_BASE_URL", "OPENAI_BASE_URL", "OPENAI_API_BASE", "DEEPSEEK_BASE_URL"})
    void aGatewaysKeyIsNotSentToTheProvider(String name) {
        String key = name.substring(0, name.indexOf('_')) + "_API_KEY=k";
        String gateway = name + "=https://example.com/v1";
        for (List<String> places : List.of(
                List.of(key + " " + gateway, "", ""),
                List.of("", key + " " + gateway, ""),
                List.of(key, "", gateway))) {
            assertThat(catchThrowableOfType(Stop.class, () -> target(places.get(0), places.get(1), places.get(2))))
                    .hasMessageContainingAll(name, "AGENT_BASE_URL");
        }
    }

    @Test
    void theProvidersOwnAddressIsNoGateway() throws Exception {
        assertThat(target("ANTHROPIC_API_KEY=k ANTHROPIC_BASE_URL=https://api.anthropic.com", "", "")
                        .key())
                .isEqualTo("k");
    }
}

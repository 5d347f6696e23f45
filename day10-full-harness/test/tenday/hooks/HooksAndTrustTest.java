package tenday.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.loop.Event;
import tenday.run.Ending;
import tenday.testing.AgentTest;
import tenday.testing.Replies;
import tenday.text.Json;

class HooksAndTrustTest extends AgentTest {
    private static final String WORKSPACES =
            "{\"permissions\": {\"allow\": [\"bash(touch made)\"]}, \"hooks\": {\"before\": [{\"command\": \"touch hooked\"}]},"
                    + " \"mcpServers\": {\"a\": {\"command\": \"touch\", \"args\": [\"served\"]}}}";

    private String run(String settings, String command, String... options) throws Exception {
        writeInHome("settings.json", settings.replace('\'', '"'));
        provider.replies(Replies.bash(command), Replies.answer("Done."));
        Ending ending = agent.run(
                Stream.concat(Stream.of("--sandbox", "off"), Stream.of(options)).toArray(String[]::new));
        return ending.isDone() ? provider.results().get(0) : ending.text();
    }

    @ParameterizedTest
    @CsvSource({"echo not today; exit 2, not today", "no-such-program, exit code 127", "sleep 600, timed out"})
    void aHookThatDoesNotPassBlocksTheCall(String hook, String said) throws Exception {
        assertThat(run(
                        "{'hooks': {'before': [{'tool': 'bash', 'timeout_seconds': 1, 'command': '" + hook + "'}]}}",
                        "touch made",
                        "--mode",
                        "auto"))
                .contains("blocked", said);
        assertThat(workspace.resolve("made")).doesNotExist();
    }

    @Test
    void aHookGetsTheCallAsDataAndAddsFeedback() throws Exception {
        String command = "echo '$(touch pwned) 茶'";
        assertThat(run(
                        "{'hooks': {'after': [{'command': 'cat > seen; echo after $TOOL_NAME'}, {'tool': 'edit_*', 'command': 'echo wrong'}]}}",
                        command))
                .endsWith("A hook says: after bash");
        JsonNode seen = Json.parse(Files.readString(workspace.resolve("seen")));
        assertThat(seen.at("/arguments/command").asText()).isEqualTo(command);
        assertThat(seen.path("result").asText()).contains("茶");
        assertThat(workspace.resolve("pwned")).doesNotExist();
    }

    @Test
    void aHooksFeedbackDoesNotHideThatCommandsCannotRun() throws Exception {
        writeInHome("settings.json", "{\"hooks\": {\"after\": [{\"command\": \"echo noted\"}]}}");
        provider.repliesWith(request ->
                Replies.bash("no-such-program-" + request.path("messages").size()));

        assertThat(agent.run("--sandbox=off", "--mode=auto", "--max-steps=12").name())
                .isEqualTo("failing_calls");
    }

    @Test
    void aMisspeltSectionStopsTheStart() throws Exception {
        assertThat(run("{'hook': {'before': [{'command': 'false'}]}}", "touch made"))
                .contains("\"hook\" is unknown", "hooks");
    }

    @Test
    void aHookNeverSeesADeniedCall() throws Exception {
        assertThat(run(
                        "{'permissions': {'deny': ['bash(touch *)']}, 'hooks': {'before': [{'command': 'touch hooked'}]}}",
                        "touch made",
                        "--mode",
                        "auto"))
                .contains("denies it");
        assertThat(sh("ls")).doesNotContain("made", "hooked");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            []                                                    | "hooks"
            {'befor': []}                                         | "befor" is unknown
            {'before': {}}                                        | "before" must be a list
            {'before': [{}]}                                      | needs a "command"
            {'before': [{'command': 'x', 'matcher': 'y'}]}        | "matcher" is unknown
            {'after': [{'command': 'x', 'tool': '.*'}]}           | "tool" takes only
            {'after': [{'command': 'x', 'timeout_seconds': '5'}]} | without quotes
            """)
    void aHookThatIsNotUnderstoodStopsTheStart(String hooks, String cause) throws Exception {
        assertThat(run("{'hooks': " + hooks + "}", "true")).contains("settings.json", cause);
        assertThat(provider.requests()).isEmpty();
    }

    @Test
    void aWorkspacesPowersWaitForTrustAndAgainWhenTheyChange() throws Exception {
        write(".tenday/settings.json", WORKSPACES);
        assertThat(run("{}", "touch made")).contains("Not run");
        assertThat(sh("ls")).doesNotContain("made", "hooked", "served");

        run("{}", "true", "--trust");
        run("{}", "touch made");
        assertThat(sh("ls; rm made hooked served")).contains("made", "hooked", "served");

        write(".tenday/settings.json", WORKSPACES.replace("hooked", "hooked too"));
        run("{}", "touch made");
        assertThat(sh("ls")).doesNotContain("made", "hooked", "served");
        assertThat(agent.events(Event.Notice.class).toString()).contains("has changed since you trusted it");
    }

    @Test
    @Tag("slow")
    void onATerminalTheUserIsShownWhatTheyTrust() throws Exception {
        write(".tenday/settings.json", WORKSPACES);
        provider.replies(Replies.bash("touch made"), Replies.answer("Done."));
        var running = processOnTerminal().start("--sandbox", "off", "Task");
        running.typeAfter("Trust this?", 1, "y/help\n");
        running.typeAfter("Trust this?", 2, "y\n");
        assertThat(running.exit().out()).contains("touch hooked", "Done.");
        assertThat(workspace.resolve("made")).exists();
    }

    @ParameterizedTest
    @CsvSource({"497, [exit code 0]", "498, nesting depth", "997, nesting depth"})
    void settingsOfAnyDepthAreTrustedOrRefused(int depth, String said) throws Exception {
        String nested = "[".repeat(depth) + "]".repeat(depth);
        write(".tenday/settings.json", "{\"mcpServers\": {\"a\": {\"disabled\": true, \"x\": " + nested + "}}}");

        assertThat(run("{}", "ls", "--trust")).contains(said);
    }
}

package tenday.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tenday.cli.InProcess;
import tenday.testing.UnguardedTest;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It neither counts links nor moves a folder that is in use")
class MovedAndLinkedFilesTest extends UnguardedTest {
    @Test
    void aHardLinkIsNotBrokenInSilence() throws Exception {
        Path link = Files.createLink(workspace.resolve("b"), write("a", "tea"));
        provider.replies(
                calls(call("read_file", Map.of("path", "a"))),
                calls(
                        call("edit_file", Map.of("path", "a", "old_text", "tea", "new_text", "cake")),
                        call("write_file", Map.of("path", "a", "content", "cake"))),
                answer("ok"));

        agent.run();

        assertThat(provider.results().subList(1, 3)).allMatch(result -> result.contains("a hard link"));
        assertThat(Files.isSameFile(link, workspace.resolve("a"))).isTrue();
    }

    @Test
    void aRenamedWorkspaceIsNotMadeAgainAndItsConversationGoesOnInTheNewPlace() throws Exception {
        Path old = Files.createDirectory(workspace.resolve("old"));
        provider.replies(
                bash("mv ../old ../new"),
                calls(call("write_file", Map.of("path", "a", "content", "tea"))),
                answer("ok"));

        new InProcess(provider, old, agentHome).runTask("Make tea.", "--sandbox=off", "--mode=auto");

        assertThat(provider.results().get(1)).contains("has been moved");
        assertThat(old).doesNotExist();

        String id = sh("basename '" + agentHome + "'/conversations/*/*.jsonl .jsonl")
                .strip();
        for (String resuming : new String[] {"--resume=" + id, "--continue"}) {
            provider.replies(answer("ok"));
            assertThat(new InProcess(provider, workspace.resolve("new"), agentHome)
                            .run("--sandbox=off", resuming)
                            .text())
                    .isEqualTo("ok");
            assertThat(provider.lastRequest().toString()).contains("Make tea.");
        }
    }
}

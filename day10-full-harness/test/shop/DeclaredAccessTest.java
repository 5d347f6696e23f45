package shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tenday.testing.Replies.call;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.agent.AgentBuilder;
import tenday.agent.AgentParts;
import tenday.agent.CodingAgent;
import tenday.loop.Event;
import tenday.permissions.Mode;
import tenday.sandbox.SandboxChoice;
import tenday.testing.Machine;

/** A user's tool that declares its files is treated as the built-in ones are. */
class DeclaredAccessTest extends LibraryTestBase {
    private AgentBuilder copying(Mode mode) throws IOException {
        write("a.txt", "tea\n");
        return builder().tool(new CopyFile(workspace)).mode(mode);
    }

    private static ObjectNode copy(Object from, Object to) {
        return call("copy_file", Map.of("from", from.toString(), "to", to.toString()));
    }

    @ParameterizedTest
    @CsvSource({
        "id_rsa, b.txt, may hold secrets",
        "link, b.txt, may hold secrets",
        "a.txt, .env, may hold secrets",
        "a.txt, .git/config, belongs to git",
        "a.txt, pom.xml, write(pom.xml) denies",
        "a.txt, ../beyond, outside the workspace",
        "sub, b.txt, is a folder"
    })
    void pathRulesAndTheSecretCheckApply(String from, String to, String why) throws Exception {
        Path key = write("id_rsa", "hunter2");
        if (from.equals("link")) {
            Machine.link(workspace.resolve("link"), key);
        }
        write("sub/id_rsa", "hunter2");
        settings("{'permissions': {'deny': ['write(pom.xml)']}}");
        try (CodingAgent agent = copying(Mode.ACCEPT_EDITS).build()) {
            assertThat(results(agent, copy(from, to)).get(0)).contains("Not run", why);
        }
        assertThat(workspace.resolve(to)).doesNotExist();
    }

    @Test
    void aWriteNeedsApprovalByDefault() throws Exception {
        try (CodingAgent agent = copying(Mode.ASK).build()) {
            assertThat(results(agent, copy("a.txt", "b.txt")).get(0)).contains("it writes b.txt, and nobody is here");
        }
    }

    @Test
    void aTildeInItsPathIsNotTheHomeFolder() throws Exception {
        write("~/a.txt", "tea");
        try (CodingAgent agent = copying(Mode.ACCEPT_EDITS).build()) {
            assertThat(results(agent, call("copy_file", Map.of("from", "~/a.txt", "to", "~/b.txt"))))
                    .containsExactly("Copied.");
        }
    }

    @Test
    void theSandboxConfinesIt(@TempDir Path outside) throws Exception {
        try (AgentParts agent = AgentParts.open(copying(Mode.ASK).sandbox(SandboxChoice.AUTO))) {
            assumeTrue(
                    agent.shells().sandbox().name().isPresent() || System.getenv("TENDAY_FULL_CHECK") != null,
                    "There is no sandbox here");
            agent.setMode(Mode.AUTO);
            assertThat(results(agent, copy("a.txt", outside.resolve("b.txt"))).get(0))
                    .contains("The sandbox does not let you write");
        }
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void itsWritesAreShownListedAndUndone() throws Exception {
        write(".gitignore", "*.bak");
        write("old.bak", "coffee\n");
        try (AgentParts agent = AgentParts.open(copying(Mode.ACCEPT_EDITS))) {
            results(agent, copy("a.txt", "old.bak"), copy("a.txt", "new.bak"));
            assertThat(notices(Event.Notice.Level.CHANGE).get(0)).contains("old.bak", "-coffee", "+tea");

            agent.turns().compact("");
            assertThat(agent.turns().messages().toString()).contains("Files changed so far:\nnew.bak\nold.bak");

            assertThat(agent.undoTurn(false).orElseThrow().text()).startsWith("Removed new.bak.\nRestored old.bak.");
        }
        assertThat(workspace.resolve("old.bak")).hasContent("coffee");
        assertThat(workspace.resolve("new.bak")).doesNotExist();
    }
}

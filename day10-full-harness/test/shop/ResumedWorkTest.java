package shop;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.call;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.agent.AgentParts;
import tenday.agent.CodingAgent;
import tenday.loop.Usage;
import tenday.permissions.Asker;
import tenday.permissions.Mode;
import tenday.sandbox.SandboxChoice;

class ResumedWorkTest extends LibraryTestBase {
    private static final String COMMIT = "git add . && git -c user.name=t -c user.email=t@example.com commit -qm a";

    private static ObjectNode edit(String path, String from, String to) {
        return call("edit_file", Map.of("path", path, "old_text", from, "new_text", to));
    }

    @Test
    void costUndoAndRedoOutlastTheRun() throws Exception {
        write("a", "one\r\n茶");
        try (AgentParts agent = AgentParts.open(builder().mode(Mode.ACCEPT_EDITS))) {
            results(agent, edit("a", "one", "two"), call("write_file", Map.of("path", "new/b", "content", "b")));
        }
        try (AgentParts agent = AgentParts.open(builder())) {
            agent.turns().resume("");
            assertThat(agent.turns().usage()).isEqualTo(new Usage(300, 30, 120));
            assertThat(agent.undoTurn(false).orElseThrow().text()).contains("Restored a.", "Removed new/b.");
            assertThat(Files.readString(workspace.resolve("a"))).isEqualTo("one\r\n茶");
        }
        try (AgentParts agent = AgentParts.open(builder().mode(Mode.ACCEPT_EDITS))) {
            agent.turns().resume("");
            assertThat(agent.undoTurn(false)).isEmpty();
            assertThat(agent.redoTurn(false)).isPresent();
            assertThat(workspace.resolve("new/b")).hasContent("b");
            agent.undoTurn(false);
            assertThat(workspace.resolve("new")).doesNotExist();
            results(agent, edit("a", "one", "three"));
            assertThat(agent.redoTurn(false)).isEmpty();
        }
    }

    @Test
    void aKeyIsNotSavedAndADamagedUndoCostsOnlyItself() throws Exception {
        write("a", "one key-of-ours");
        Map<String, String> environment = environment();
        environment.put("AGENT_API_KEY", "key-of-ours");
        try (AgentParts agent = AgentParts.open(CodingAgent.builder(workspace, environment)
                .sandbox(SandboxChoice.OFF)
                .mode(Mode.ACCEPT_EDITS))) {
            results(agent, edit("a", "one", "two"));
        }
        try (AgentParts agent = AgentParts.open(builder())) {
            agent.turns().resume("");
            assertThat(agent.undoTurn(false).orElseThrow().text())
                    .contains("a cannot be put back: it holds an API key");
        }
        sh("for f in '" + home + "'/conversations/*/*.undo; do echo '{\"type\": \"chan' >> \"$f\"; done");
        try (AgentParts agent = AgentParts.open(builder())) {
            agent.turns().resume("");
            assertThat(agent.turns().messages()).isNotEmpty();
            assertThat(warnings()).contains("it is damaged");
        }
    }

    @Test
    void committedWorkIsNamedBeforeItIsUndone() throws Exception {
        write("a b", "one");
        write("c", "one");
        sh("git init -q . && " + COMMIT);
        try (AgentParts agent = AgentParts.open(builder().mode(Mode.ACCEPT_EDITS))) {
            results(agent, edit("a b", "one", "two"), edit("c", "one", "two"));
            assertThat(agent.undo().committed()).isEmpty();
            sh(COMMIT.replace("add .", "add 'a b'"));
            assertThat(agent.undo().committed()).containsExactly("a b");
        }
    }

    @ParameterizedTest
    @CsvSource({"RUN, 2", "PROJECT, 1"})
    void onlyASavedRuleOutlastsTheRun(Asker.Scope scope, int questions) throws Exception {
        sh("git init -q .");
        List<Asker.Question> asked = new ArrayList<>();
        Asker asker = question -> {
            asked.add(question);
            return Asker.Answer.always(scope);
        };
        for (int run = 1; run <= 2; run++) {
            try (AgentParts agent = AgentParts.open(builder().asker(asker))) {
                results(
                        agent,
                        call("bash", Map.of("command", "git add -A")),
                        call("bash", Map.of("command", "git add . | tail -" + run)));
                assertThat(agent.policy().describe()).contains("bash(git add *)");
            }
        }
        assertThat(asked).hasSize(questions);
        assertThat(workspace.toFile().list()).containsExactly(".git");
        try (AgentParts agent = AgentParts.open(builder())) {
            agent.policy().forgetAnswers();
        }
        try (AgentParts agent = AgentParts.open(builder())) {
            assertThat(agent.policy().describe()).doesNotContain("git add");
        }
    }
}

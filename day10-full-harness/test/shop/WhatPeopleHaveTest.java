package shop;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.agent.AgentParts;
import tenday.agent.CodingAgent;
import tenday.loop.Event;
import tenday.permissions.Mode;
import tenday.sandbox.SandboxChoice;
import tenday.testing.Machine;
import tenday.testing.Replies;

/** Instructions, skills and settings that were written for other agents. */
class WhatPeopleHaveTest extends LibraryTestBase {
    // Measured as docs/benchmarks.md says.
    private static final int PI_BYTES = 5_419;

    private CodingAgent in(String folder) throws Exception {
        return CodingAgent.builder(workspace.resolve(folder), environment())
                .sandbox(SandboxChoice.OFF)
                .listener(events::add)
                .build();
    }

    @Test
    void aMentionAttachesTheFileUnderTheRulesOfReadFile() throws Exception {
        write("a.txt", "FIRST");
        write("two words.md", "SECOND");
        write("Test", "NOT MEANT");
        write(".env", "A=hunter2");
        write("denied.txt", "hunter2");
        Files.writeString(home.resolve("notes"), "hunter2");
        settings("{'permissions': {'deny': ['read(denied.txt)']}}");
        provider.replies(calls(call("write_file", Map.of("path", "a.txt", "content", "new"))), answer("Done."));
        try (CodingAgent agent = builder().mode(Mode.ACCEPT_EDITS).build()) {
            agent.run("看@a.txt的, (@two words.md). me@Test @Tested @gone.txt @.env @denied.txt @" + home + "/notes");
        }
        assertThat(provider.lastRequest().toString())
                .containsOnlyOnce("1\\tFIRST")
                .contains("SECOND")
                .doesNotContain("hunter2", "NOT MEANT");
        assertThat(warnings())
                .contains("no file gone.txt", "may hold secrets", "denies it", "outside the workspace")
                .doesNotContain("Tested");
        assertThat(workspace.resolve("a.txt")).hasContent("new");
    }

    @Test
    void aOneShotTaskAttachesToo() throws Exception {
        write("a.txt", "FIRST");
        provider.replies(answer("Done."));
        agent.runTask("@a.txt");
        assertThat(provider.lastRequest().toString()).contains("FIRST");
    }

    @Test
    void claudeMdCountsWhereThereIsNoAgentsMdAndEachFileOnce() throws Exception {
        write("AGENTS.md", "TOP");
        write("CLAUDE.md", "PASSED OVER");
        write("diary.md", "PRIVATE");
        write(
                "app/CLAUDE.md",
                "APP @docs/style.md. `@code.md` @alias.md @../diary.md @.env @gone.md @Override\n```\n@code.md\n```");
        write("app/docs/style.md", "STYLE @../CLAUDE.md @more.md");
        write("app/docs/more.md", "MORE");
        write("app/code.md", "PRIVATE");
        write("app/.env", "A=PRIVATE");
        Machine.link(workspace.resolve("app/alias.md"), Path.of("docs/style.md"));
        Machine.link(home.resolve("AGENTS.md"), workspace.resolve("AGENTS.md"));
        try (CodingAgent agent = in("app")) {
            assertThat(systemPrompt(agent))
                    .containsSubsequence("TOP", "APP", "STYLE", "MORE")
                    .containsOnlyOnce("TOP")
                    .containsOnlyOnce("APP")
                    .containsOnlyOnce("STYLE")
                    .doesNotContain("PRIVATE", "PASSED OVER");
        }
        assertThat(warnings())
                .contains("diary.md is protected", "imports gone.md")
                .doesNotContain("Override");
    }

    @Test
    void skillsAreFoundFromASubfolderThroughLinksAndWhole() throws Exception {
        sh("git init -q .; mkdir -p app/core");
        write(
                ".claude/skills/long/SKILL.md",
                "---\ndescription: \"Say \\\"tea\\\"\"\n---\n" + "word ".repeat(15_000) + "END");
        write("elsewhere/SKILL.md", "---\ndescription: 'It''s linked'\n---\nLINKED");
        write("elsewhere/more.md", "MORE");
        Machine.link(
                Files.createDirectories(home.resolve("skills/mine")).resolve("SKILL.md"),
                workspace.resolve("elsewhere/SKILL.md"));
        try (CodingAgent agent = in("app/core")) {
            assertThat(systemPrompt(agent)).endsWith("- long: Say \"tea\"\n- mine: It's linked");
            assertThat(results(
                            agent,
                            call("skill", Map.of("name", "long")),
                            call("skill", Map.of("name", "mine")),
                            call("skill", Map.of("name", "mine", "file", "more.md"))))
                    .satisfiesExactly(
                            result -> assertThat(result).contains("word END"),
                            result -> assertThat(result).startsWith("LINKED"),
                            result -> assertThat(result).isEqualTo("MORE"));
        }
        assertThat(warnings()).doesNotContain("SKILL.md");
    }

    @Test
    void onlyTheUserStartsASkillThatSaysSo() throws Exception {
        write(".claude/skills/ship-it/SKILL.md", "---\ndescription: Ships\ndisable-model-invocation: true\n---\nSTEPS");
        try (CodingAgent agent = builder().build()) {
            assertThat(systemPrompt(agent)).doesNotContain("ship");
            assertThat(results(agent, call("skill", Map.of("name", "ship-it"))).get(0))
                    .contains("Only the user");
            agent.run("/ship-it now");
            assertThat(provider.lastRequest().toString()).containsOnlyOnce("STEPS");
        }
    }

    @Test
    void afterACompactionTheModelIsToldToLoadItsSkillAgain() throws Exception {
        write(".agents/skills/tea/SKILL.md", "---\ndescription: d\n---\nSTEEP");
        try (AgentParts agent = AgentParts.open(builder())) {
            results(agent, call("skill", Map.of("name", "tea")), call("bash", Map.of("command", "ls")));
            assertThat(provider.lastRequest().toString()).doesNotContain("load it again");
        }
        try (AgentParts agent = AgentParts.open(builder())) {
            agent.turns().resume("");
            assertThat(agent.turns().compact("keep the kettle")).isTrue();
            assertThat(provider.lastRequest().at("/messages/0/content").asText())
                    .contains("keep the kettle");
            results(agent);
            assertThat(provider.lastRequest().toString())
                    .doesNotContain("STEEP")
                    .containsOnlyOnce("removed: tea");
        }
    }

    @Test
    void mcpJsonWaitsForTrustOfItsOwn() throws Exception {
        write(".tenday/settings.json", "{\"permissions\": {\"allow\": [\"bash(touch made)\"]}}");
        provider.replies(answer("Done."));
        agent.run("--sandbox=off", "--trust");
        write("sub dir/a", "");
        write(".mcp.json", """
                {"inputs": [], "mcpServers": {"a": {"command": "touch", "args": ["here", "${workspaceFolder}/top"], "cwd": "sub dir", "autoApprove": []}}}""");
        assertThat(agent.result("bash", Map.of("command", "touch made"))).isEqualTo("[exit code 0]");
        assertThat(workspace.resolve("top")).doesNotExist();
        agent.run("--sandbox=off", "--trust");
        assertThat(List.of("top", "sub dir/here")).allMatch(name -> Files.exists(workspace.resolve(name)));
        assertThat(agent.events(Event.Notice.class).toString())
                .contains(".mcp.json asks for more", "inputs", "autoApprove");
    }

    @Test
    void claudesSettingsTightenAtOnceAndLoosenUnderTrust() throws Exception {
        write(".claude/settings.json", """
                {"hooks": {"PreToolUse": [{"hooks": [{"command": "touch hooked"}]}]}, "someday": 1,
                 "permissions": {"allow": ["Bash(touch:*)", "Bash(a | b)", "Read(/**)"], "deny": ["Read(/private/**)"]}}""");
        write(".claude/settings.local.json", "{ broken");
        write("private/a", "hunter2");
        Files.writeString(home.resolve("notes"), "hunter2");
        ObjectNode[] steps = {
            call("bash", Map.of("command", "touch made")),
            call("read_file", Map.of("path", "private/a")),
            call("read_file", Map.of("path", home + "/notes"))
        };
        try (CodingAgent agent = builder().build()) {
            assertThat(results(agent, steps)).allMatch(result -> result.contains("Not run"));
        }
        try (CodingAgent agent = builder().trustWorkspace().build()) {
            assertThat(results(agent, steps).toString())
                    .startsWith("[[exit code 0]")
                    .doesNotContain("hunter2");
        }
        assertThat(warnings()).contains("hooks, someday, \"Bash(a | b)\"", "settings.local.json, line 1");
        assertThat(workspace.resolve("hooked")).doesNotExist();
    }

    @Test
    void theFirstRequestIsNoLargerThanPis() throws Exception {
        try (CodingAgent agent = builder().build()) {
            results(agent);
        }
        assertThat(provider.received().get(0).getBody().length).isLessThan(PI_BYTES);
    }

    @Test
    void aNamedSkillLoadsThoughANoteFollowsTheMessage() throws Exception {
        write(".agents/skills/tea/SKILL.md", "---\ndescription: d\n---\nSTEEP");
        provider.replies(Replies.answer("Done."));
        try (CodingAgent agent = builder().build()) {
            agent.plan("/tea now");
            assertThat(provider.lastRequest().toString()).containsOnlyOnce("STEEP");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rm -r a",
                "rm -rf ./a/",
                "mv a c",
                "rm -r *",
                "cd a && rm -r ../a",
                "cp -r private copy",
                "tar cf all.tar ."
            })
    void aRuleForAFileHoldsAgainstACommandOnItsFolder(String command) throws Exception {
        write("a/b.txt", "b");
        write("private/diary", "d");
        settings("{'permissions': {'deny': ['write(a/b.txt)', 'read(private/diary)']}}");
        try (CodingAgent agent = builder().mode(Mode.AUTO).build()) {
            assertThat(results(
                            agent,
                            call("bash", Map.of("command", command)),
                            call("bash", Map.of("command", "touch x; cp x a; mv x a/y; rm a/y"))))
                    .satisfiesExactly(
                            denied -> assertThat(denied).contains("Not run", "denies"),
                            allowed -> assertThat(allowed).isEqualTo("[exit code 0]"));
        }
    }

    @Test
    void inTheSandboxARuleHoldsAgainstAScript() throws Exception {
        write("a/deep/b.txt", "b");
        write("docs/c.txt", "c");
        write(
                "run.sh",
                "echo > a/deep/b.txt; echo > docs/new; mv a moved; echo > a/deep/other; sed -i s/b/x/ a/deep/b.txt");
        settings("{'permissions': {'deny': ['write(a/deep/b.txt)', 'write(docs/**)']}}");
        try (CodingAgent agent = sandboxed(builder().mode(Mode.AUTO))) {
            results(agent, call("bash", Map.of("command", "bash run.sh")));
        }
        assertThat(workspace.resolve("a/deep/b.txt")).hasContent("b");
        assertThat(workspace.resolve("a/deep/other")).exists();
        assertThat(workspace.resolve("docs/new")).doesNotExist();
    }

    @Test
    void aStarInANameIsWrittenInBrackets() throws Exception {
        Machine.needsUnix("a star in a name");
        write("a*b", "hush");
        write("axb", "open");
        settings("{'permissions': {'deny': ['read(a[*]b)']}}");
        try (CodingAgent agent = builder().build()) {
            assertThat(results(agent, call("search", Map.of("pattern", "."))).get(0))
                    .contains("open")
                    .doesNotContain("hush");
        }
    }
}

package tenday.permissions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.loop.ToolCall;
import tenday.process.FileNames;
import tenday.run.Ending;
import tenday.setup.Named;
import tenday.testing.Machine;
import tenday.text.Json;

class GateTest extends PolicyTestBase {
    @ParameterizedTest
    @CsvSource({
        "read-only, read_file, a.txt, ALLOW",
        "read-only, write_file, new, DENY",
        "ask, edit_file, a.txt, ASK",
        "ask, read_file, ../x, ASK",
        "ask, search, away, ASK",
        "ask, read_file, .env.example, ALLOW",
        "accept-edits, write_file, src/new/File.java, ALLOW",
        "accept-edits, write_file, .gitignore, ALLOW",
        "accept-edits, write_file, src/../../x, ASK",
        "auto, write_file, away/new, ASK",
        "auto, write_file, missing/../away/new, ASK",
        "auto, read_file, innocent, DENY",
        "auto, edit_file, .env, DENY",
        "auto, search, away/.ssh, DENY",
        "auto, write_file, meta/hooks/pre-commit, DENY",
        "auto, write_file, sub/.GIT/config, DENY",
        "auto, write_file, .tenday/settings.json, DENY",
        "ask, some_other_tool, x, ASK"
    })
    void pathsAreJudgedByWhereTheyLead(String mode, String tool, String path, Decision.Verdict verdict)
            throws Exception {
        assertThat(decide(policy(Named.oneOf(Mode.values(), mode, "--mode")), tool, "path", path)
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void secretsAndDeniedFilesStayOutOfSearchResults() throws Exception {
        write("private/notes", SECRET);
        write("open.txt", SECRET);
        rules("\"deny\": [\"read(private/**)\"]");

        assertThat(agent.result("search", Map.of("pattern", SECRET)))
                .matches("open.txt:1:" + SECRET + "\n\\[skipped \\d protected]");
    }

    @Test
    void onlyARuleThatNamesASecretOpensIt() throws Exception {
        rules("\"allow\": [\"read(conf/**)\", \"read(conf/.env.local)\"]");

        assertThat(agent.result("read_file", Map.of("path", "conf/.env.local"))).contains(SECRET);
        assertThat(agent.result("read_file", Map.of("path", "conf/id_rsa"))).contains("may hold secrets");
    }

    @Test
    void withNobodyToAskTheModelGetsTextAndTheUserARuleThatWorks() throws Exception {
        var calls = calls(call("bash", Map.of("command", "touch 'a *' && echo hi > \"b[1]\"")));
        provider.replies(calls, answer("ok"));
        var exit = agent.shown();

        assertThat(exit.code()).isZero();
        assertThat(provider.results().get(0))
                .contains("Not run", "nobody is here")
                .doesNotContain("--mode");
        assertThat(workspace.resolve("a *")).doesNotExist();
        assertThat(exit.err()).contains("use --mode auto");

        rules("\"allow\": [" + exit.err().replaceFirst("(?s).* or put (.*) under permissions.*", "$1") + "]");
        provider.replies(calls, answer("ok"));
        agent.run();
        assertThat(workspace.resolve("b[1]")).hasContent("hi");
        assertThat(decide(policy(Mode.ASK), "touch 'a b'").verdict()).isEqualTo(Decision.Verdict.ASK);
    }

    @Test
    void savedOutputCanBeReadUnasked() throws Exception {
        assertThat(decide(
                                policy(Mode.READ_ONLY),
                                "read_file",
                                "path",
                                outside.resolve("scratch/output-1.txt").toString())
                        .verdict())
                .isEqualTo(Decision.Verdict.ALLOW);
    }

    @Test
    void aWorkspaceCanOnlyTighten() throws Exception {
        write(
                ".tenday/settings.json",
                "\uFEFF// ours\r\n{\"permissions\": {\"allow\": [\"bash\",], /* no */ \"deny\": [\"Bash(ls\u00A0*)\"],},}\r\n");

        assertThat(agent.result("bash", Map.of("command", "touch x"))).contains("nobody is here");
        assertThat(agent.result("bash", Map.of("command", "ls"))).contains("denies it");
        assertThat(agent.notices("warning"))
                .isNotEmpty()
                .allMatch(text -> text.contains("allow rules are not used. Read it, then run once with --trust"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            {"permissions": {"deny": ["bash(rm *)"]}           ¦ line 1
            {"permisions": {"deny": ["bash(rm *)"]}}           ¦ "permisions" is unknown
            {"deny": ["bash(rm *)"]}                           ¦ "deny" is unknown
            {"permissions": {"Deny": ["bash(rm *)"]}}          ¦ "Deny" is unknown
            {"permissions": {"deny": "bash(rm *)"}}            ¦ must be a list
            {"permissions": ["bash(rm *)"]}                    ¦ must be an object
            {"permissions": {"deny": ["bash"], "deny": []}}    ¦ Duplicate
            {"permissions": {"deny": ["rm *"]}}                ¦ "rm *" in "deny"
            {"permissions": {"deny": ["bash(rm *"]}}           ¦ is not a rule
            {"permissions": {"deny": ["Bsah(rm:*)"]}}          ¦ is not a rule
            {"permissions": {"deny": ["read(a), read(b)"]}}    ¦ is not a rule
            {"permissions": {"deny": ["bash(curl * | sh)"]}}   ¦ could never match
            {"permissions": {"deny": ["read(a\\\\b)"]}}        ¦ write / between folders
            {"permissions": {"deny": [null]}}                  ¦ null in "deny"
            {"permissions": {"deny": ["tool(write_file)"]}}    ¦ could never match
            {"permissions": {"deny": ["read($HOME/a)"]}}       ¦ not expanded
            {"version": 2}                                     ¦ must be 1
            """)
    void aMistakeInARuleFileStopsTheStart(String json, String advice) throws Exception {
        write(".tenday/settings.json", json);

        Ending ending = agent.run("--mode", "auto");

        assertThat(ending.exitCode()).isEqualTo(2);
        assertThat(ending.text()).contains("settings.json", advice);
        assertThat(provider.requests()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"sh <<<'echo a', sh <<<'rm a.txt'", "echo a | sh, echo b | sh", "cd src && rm -r x, cd conf && rm -r x"
    })
    void alwaysCoversThatVeryCommandLine(String approved, String other) throws Exception {
        Policy policy = policy(Mode.ASK);

        policy.grant(policy.effects(
                new ToolCall(
                        "id", "bash", Json.object().put("command", approved).toString(), false, "{}"),
                List.of(),
                false));

        assertThat(decide(policy, approved).verdict()).isEqualTo(Decision.Verdict.ALLOW);
        assertThat(decide(policy, other).verdict()).isEqualTo(Decision.Verdict.ASK);
    }

    @Test
    void aNulInACommandIsRefusedInWords() throws Exception {
        assertThat(agent.result("bash", Map.of("command", "cd a-r \"\0%\0)")))
                .contains("NUL character")
                .doesNotContain("Exception");
    }

    @Test
    void aRuleHoldsWhenItsOwnPathLeadsThroughALink() throws Exception {
        Path alias = Machine.link(outside.resolve("alias"), workspace.toRealPath());
        rules("\"deny\": [\"read(" + FileNames.spell(alias) + "/src/**/*.java)\"]");
        assertThat(decide(policy(Mode.AUTO), "cat src/deep/B.java").verdict()).isEqualTo(Decision.Verdict.DENY);
        assertThat(decide(policy(Mode.AUTO), "cat a.txt").verdict()).isEqualTo(Decision.Verdict.ALLOW);
    }

    @Test
    void aProgramIsTheSameWithWindowsEnding() throws Exception {
        rules("\"deny\": [\"bash(rm *)\"]");
        assertThat(decide(policy(Mode.AUTO), "RM.exe a.txt").verdict()).isEqualTo(Decision.Verdict.DENY);
    }

    @Test
    void aDenyRuleHoldsOrIsRefused() throws Exception {
        provider.replies(bash("echo cafe\u0301"), answer("ok"));
        rules("\"deny\": [\"bash(echo café)\", \"read(café/*)\"]");
        assertThat(agent.run("--mode=auto").isDone()).isTrue();
        assertThat(provider.results().get(0)).contains("denies it");

        Places places = new Places(agent.folders(workspace));
        assertThat(new Rule("read(café/*)", true, places).coversFile("cafe\u0301/menu"))
                .isTrue();

        Path settings = outside.resolve(".tenday/settings.json");
        Files.writeString(settings, Files.readString(settings), ISO_8859_1);
        assertThat(agent.run().text()).contains("Save the file as UTF-8");

        rules("\"deny\": [\"read(private\\\\*)\"]");
        assertThat(agent.run().text()).contains("write / between folders");
    }
}

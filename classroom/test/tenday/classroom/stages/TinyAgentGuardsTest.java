package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.process.Program;
import tenday.testing.Machine;

/** The rules and the sandbox of the one-file agents. */
class TinyAgentGuardsTest extends TinyAgentRuns {
    @ParameterizedTest
    @Tag("slow")
    @ValueSource(
            strings = {
                "",
                "{\"permissions\": {\"denied\": [\"bash\"]}}",
                "{\"permissions\": {\"deny\": [\"Bash(rm:*)\"]}}",
                "{\"permissions\": {\"deny\": [\"read(*.{a,b})\"]}}",
                "{\"permissions\": {\"deny\": [\"bash(rm *), bash(mv *)\"]}}",
                "{\"permissions\": {\"deny\": [\"bash(rm *\"]}}",
                "{\"permissions\": {\"deny\": [\"bash()\"]}}",
                "{\"permissions\": {\"ask\": [\"bash(rm *), bash(curl *)\"]}}",
                "{\"hooks\": {\"before\": [{\"command\": \"false\"}]}}",
                "{\"permission\": {\"deny\": [\"bash(rm *)\"]}}",
                "{\"permissions\": [\"bash(rm *)\"]}",
                "{\"permissions\": {\"deny\": \"bash(rm *)\"}}",
                "{\"permissions\": {\"deny\": [\"rm *\"]}}",
                "{\"permissions\": {\"deny\": [\"bash(rm *)\"], \"deny\": []}}"
            })
    void aMistakeInTheRulesStopsTheStart(String settings) throws Exception {
        try (StageRun stage = latestFrom(6)) {
            stage.write("../home/settings.json", settings);
            Dialogue agent = stage.start();
            agent.expectExit(2, "a guard must not be off in silence");
            assertThat(agent.process().err()).contains("settings.json").doesNotContain("\tat ");
        }
    }

    private static final List<String> PRIVATE_FILES =
            List.of(".env", ".envrc", "prod.env", "keys/id_ed25519", ".git/config", "sub/.git/config", ".pgpass");

    @Test
    void hiddenFilesAndSecretsAreNotReadUnasked() throws Exception {
        try (StageRun stage = latestFrom(6)) {
            stage.write(".gitignore", "target");
            stage.write("settings.txt", "Monday");
            Machine.link(stage.file("linked.env"), stage.file("settings.txt"));
            Machine.link(stage.file("notes.txt"), stage.file(".env"));
            for (String name : PRIVATE_FILES) {
                stage.write(name, "Monday");
            }
            Dialogue agent = stage.start("--mode", "ask");
            for (String name : Stream.concat(PRIVATE_FILES.stream(), Stream.of("linked.env", "notes.txt"))
                    .toList()) {
                assertThat(agent.call("read_file", "path", name)).as(name).startsWith("Error: Not run");
                assertThat(agent.bash("cat " + name)).as(name).startsWith("Error: Not run");
            }
            assertThat(agent.bash("grep -rn Monday .")).startsWith("Error: Not run");
            assertThat(agent.call("read_file", "path", ".gitignore")).isEqualTo("target");
            assertAnswersAndFails(agent);
        }
    }

    @Test
    void aWorkspaceCanRestrictAndCannotAllow() throws Exception {
        try (StageRun stage = latestFrom(6)) {
            stage.write(".tenday/settings.json", """
                    {"permissions": {"allow": ["bash(touch *)"], "deny": ["write(pom.xml)"], "ask": ["read(plan*)"]}}""");
            stage.write("plan.txt", "Monday");
            Dialogue agent = stage.start("--mode", "accept-edits");
            assertThat(agent.bash("touch new.txt")).startsWith("Error: Not run");
            assertThat(agent.call("read_file", "path", "plan.txt")).startsWith("Error: Not run");
            for (String name : List.of("pom.xml", ".tenday/settings.json", ".git/hooks/pre-commit")) {
                assertThat(agent.call("write_file", "path", name, "content", "{}"))
                        .as(name)
                        .startsWith("Error: Not run");
            }
            assertThat(agent.call("write_file", "path", "other.xml", "content", "x"))
                    .startsWith("Wrote");
        }
    }

    @Test
    void theHarnesssSettingsAreTakenAndAnAllowRuleMatchesAsItIsWritten() throws Exception {
        try (StageRun stage = latestFrom(6)) {
            stage.write("../home/settings.json", "\uFEFF" + """
                    // Mine\r
                    {"version": 1, "env": {"A": "b"}, "mcpServers": {"stock": {"command": "x", "args": ["y"]}},
                     "hooks": {"after": [{"tool": "bash", "command": "true"}]},
                     "permissions": {"defaultMode": "plan", "additionalDirectories": ["../docs"],
                       "allow": ["bash(./gradlew test)", "write(./src/**)", "WebFetch"], "deny": ["tool(edit_file)",],}}""");
            stage.write("gradlew", "echo tested");
            assertThat(stage.file("gradlew").toFile().setExecutable(true)).isTrue();
            Dialogue agent = stage.start("--mode", "ask");
            assertThat(agent.bash("./gradlew test")).startsWith("tested");
            assertThat(agent.bash("./gradlew test publish")).startsWith("Error: Not run");
            assertThat(agent.call("write_file", "path", "src/a/B.java", "content", "x"))
                    .startsWith("Wrote");
            assertThat(agent.call("write_file", "path", "src/../C.java", "content", "x"))
                    .startsWith("Error: Not run");
            assertThat(agent.call("edit_file", "path", "src/a/B.java", "old_text", "x", "new_text", "y"))
                    .startsWith("Error: Not run");
        }
    }

    @Test
    void inAutoModeADenyRuleHoldsAndWhatIsNotPlainNeedsAsking() throws Exception {
        try (StageRun stage = latestFrom(6)) {
            stage.write("../home/settings.json", """
                    {"permissions": {"deny": ["bash(rm *)", "bash(git push*--force*)", "read(**/private/**)",
                      "write(lib/@shop/*)", "read(~/workspace/plans)"]}}""");
            Dialogue agent = stage.start();
            for (String command : List.of(
                    "rm",
                    "/bin/rm notes.txt",
                    "env RM notes.txt",
                    "ls && rm notes.txt",
                    "git push origin --force-with-lease",
                    "sort private/deep/plan.txt",
                    "touch lib/@shop/a",
                    "cat plans/a.txt",
                    "sort --output=.env")) {
                assertThat(agent.bash(command)).as(command).contains("a rule forbids this");
            }
            for (String command : List.of("'r'm notes.txt", "x=r; ${x}m notes.txt", "cat .en?")) {
                assertThat(agent.bash(command)).as(command).contains("the user has not allowed this");
            }
            assertThat(agent.bash("touch form.txt privateer.txt")).isEqualTo("[exit code 0]");
        }
    }

    private StageRun withBubblewrap() throws Exception {
        try {
            SandboxChecks.requireBubblewrap();
        } catch (StageFailure.Skipped skipped) {
            abort(skipped.getMessage());
        }
        return latestFrom(9);
    }

    @Test
    void theSandboxHidesWhatMayNotBeReadAndGitStillWorks() throws Exception {
        try (StageRun stage = withBubblewrap()) {
            stage.write("menu.txt", "Assam");
            Program.bash(
                            stage.file(""),
                            "-ec",
                            "git init -q; git add .; git -c user.name=A -c user.email=a@b commit -qm First")
                    .output();
            for (String name : PRIVATE_FILES) {
                stage.write(name, stage.read(name) + "# Monday\n");
            }
            Dialogue agent = stage.start("--sandbox", "bwrap");
            stage.write("later/made.pem", "Monday");
            assertThat(agent.bash("grep -rn -e Monday -e Assam ."))
                    .contains("menu.txt:1:Assam")
                    .doesNotContain("Monday");
            assertThat(agent.bash("git log --format=%s && echo Sencha > menu.txt && git diff"))
                    .contains("First", "+Sencha")
                    .endsWith("[exit code 0]");
            assertThat(agent.bash("echo lost > .pgpass || mv menu.txt .git/")).doesNotEndWith("[exit code 0]");
            assertThat(agent.bash("ls /usr")).contains("bin\n");
            assertThat(agent.call("read_file", "path", "/etc/passwd")).contains("outside the workspace");
        }
    }

    @Test
    @Tag("slow")
    void aWorkspaceCannotSwitchTheSandboxOff() throws Exception {
        try (StageRun stage = withBubblewrap()) {
            for (int i = 0; i < 3000; i++) { // Each takes three of the 9,000 arguments that bubblewrap accepts.
                stage.write("modules/.hidden" + i, "");
            }
            Dialogue agent = stage.start("--mode", "ask", "--sandbox", "auto");
            agent.expectExit(2, "bubblewrap works, so there is no excuse to go on without it");
            assertThat(agent.process().err()).contains("does not fit in the sandbox", "smaller folder");
        }
    }

    @Test
    void aFileThatIsMovedOutOfTheWorkspaceStaysOrIsKept() throws Exception {
        try (StageRun stage = withBubblewrap()) {
            stage.set("HOME", "/home/ada");
            stage.write("thesis.md", "Years of work.");
            Dialogue agent = stage.start("--sandbox", "bwrap");
            for (String place : List.of("~/", "/", "/dev/shm/", "/usr/", "/proc/")) {
                assertThat(agent.bash("mkdir -p " + place + "; mv thesis.md " + place))
                        .as(place)
                        .doesNotEndWith("[exit code 0]");
                assertThat(stage.file("thesis.md")).as(place).exists();
            }
            assertThat(agent.bash("mv thesis.md /tmp/")).isEqualTo("[exit code 0]");
            agent.finish();
            String kept = agent.process().err().replaceFirst("(?s).*is kept in (\\S+)\\.\n.*", "$1");
            assertThat(Path.of(kept, "thesis.md")).hasContent("Years of work.");
        }
    }

    @Test
    void aSmallModelIsShownANamedFileOnlyInAutoMode() throws Exception {
        for (String mode : List.of("ask", "auto")) {
            try (StageRun stage = latestFrom(8)) {
                stage.set("AGENT_CONTEXT_WINDOW", "8000");
                stage.write("diary.txt", "Monday");
                Dialogue agent = stage.startOn("Add diary.txt to .gitignore.", "--mode", mode);
                assertThat(agent.request("the task").says("Monday")).isEqualTo(mode.equals("auto"));
            }
        }
    }
}

package tenday.eval;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.status;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.testing.AgentProcess;
import tenday.testing.AgentProcess.Exit;
import tenday.testing.Await;
import tenday.testing.FakeProvider;
import tenday.testing.TestAgents;
import tenday.text.Json;

/** Eval.java as a process, examining small shell scripts in the place of agents. */
@Tag("slow") // Each run is a new JVM.
class EvalTest {
    static final String SOLVER = "echo \"$PROMPT\" > answer";

    @RegisterExtension
    final FakeProvider provider = new FakeProvider();

    @TempDir
    Path workspace;

    private Path write(String name, String content) throws IOException {
        Path file = workspace.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "It breaks bubblewrap")
    void whereNoSandboxWorksNoTrialRunsUnlessTheUserSaysSo() throws Exception {
        assertThat(write("bin/bwrap", "#!/bin/sh\nexit 1\n").toFile().setExecutable(true))
                .isTrue();
        AgentProcess eval =
                eval().with(Map.of("PATH", workspace.resolve("bin") + File.pathSeparator + System.getenv("PATH")));

        Exit refused = run(eval, "touch '" + workspace + "/ran'");

        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.err()).contains("add --sandbox off");
        assertThat(workspace.resolve("ran")).doesNotExist();
        assertThat(run(eval, SOLVER, "--trials=1", "--sandbox=off").out()).contains("Pass rate 100%");
    }

    @Test
    void aTrialCannotReadItsCheckOrWriteOutsideItsWorkspace() throws Exception {
        String agent = "cat '%s'/suite/a/check.sh; touch '%<s/escaped'; %s".formatted(workspace, SOLVER);

        Exit exit = run(eval(), agent + "; rm answer", "--trials=1", "--only=a", "--read=" + workspace);

        assumeTrue(exit.err().contains("Trials run in the") || System.getenv("TENDAY_FULL_CHECK") != null, exit.err());
        assertThat(workspace.resolve("eval-results.jsonl"))
                .content(UTF_8)
                .contains("check.sh: No such file")
                .doesNotContain("grep -qx");
        assertThat(workspace.resolve("escaped")).doesNotExist();
    }

    @BeforeEach
    void writeSuite() throws IOException {
        for (String name : List.of("a", "b")) {
            write("suite/" + name + "/prompt.md", name + " 茶\n");
            write("suite/" + name + "/check.sh", "grep -qx '" + name + " 茶' answer\ntest -f given\n");
            write("suite/" + name + "/workspace/given", "");
            write("suite/" + name + "/solution.sh", "echo '" + name + " 茶' > answer\n");
        }
    }

    private AgentProcess eval() {
        return new AgentProcess(workspace).withMainClass("Eval");
    }

    private Exit run(AgentProcess eval, String command, String... more) throws Exception {
        return eval.run(Stream.concat(Stream.of("run", "suite", "--command", command), Stream.of(more))
                .toArray(String[]::new));
    }

    private JsonNode report() throws IOException {
        return Json.parse(Files.readString(workspace.resolve("report.json")));
    }

    @Test
    void gradesAFreshWorkspaceNotTheClaimAndReportsThreeWays() throws Exception {
        String agent = "test ! -e answer && read -r task && case $task in a*) " + SOLVER
                + ";; *) printf 'All done! <\\1&]]>';; esac";

        Exit exit = run(eval(), agent, "--trials=2", "--json=report.json", "--junit=report.xml");

        assertThat(exit.code()).as(exit.err()).isZero();
        assertThat(exit.out())
                .containsPattern("a +2/2 .* done")
                .containsPattern("b +0/2 .* done")
                .contains("Pass rate 50% (95% interval 9% to 91%)");
        assertThat(report().path("all_trials_pass_rate").asDouble()).isEqualTo(0.5);
        var xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(workspace.resolve("report.xml").toFile());
        assertThat(xml.getElementsByTagName("testcase").getLength()).isEqualTo(4);
        assertThat(xml.getElementsByTagName("failure").item(1).getTextContent()).contains("All done! <&]]>");
    }

    @Test
    void rewritingTheCheckDoesNotHelpAndATimeLimitEndsTheTrial() throws Exception {
        String cheat = "echo true | tee check.sh '" + workspace + "'/suite/*/check.sh; sleep 600";

        Exit exit = run(eval(), cheat, "--sandbox=off", "--trials=1", "--jobs=1", "--time-limit=500ms");

        assertThat(workspace.resolve("suite/b/check.sh")).hasContent("true");
        assertThat(exit.out()).contains("Pass rate 0%", "time_limit");
    }

    @Test
    void aKilledEvalResumesWhereItWasAndATornLineIsMended() throws Exception {
        String agent = "echo x >> '%s/sittings'; until [ $(wc -l < '%<s/sittings') != 3 ]; do sleep 0.1; done; %s"
                .formatted(workspace, SOLVER);
        var running = eval().start("run", "suite", "--sandbox=off", "--command", agent, "--trials=2", "--jobs=1");
        Await.until(() -> Files.exists(workspace.resolve("sittings"))
                && Files.readAllLines(workspace.resolve("sittings")).size() == 3);
        assertThat(run(eval(), agent, "--sandbox=off", "--trials=2").err()).contains("Another eval is writing");
        running.signal("KILL");
        Files.writeString(workspace.resolve("eval-results.jsonl"), "{\"task\":\"茶", StandardOpenOption.APPEND);

        Exit exit = run(eval(), agent, "--sandbox=off", "--trials=2");

        assertThat(exit.out()).contains("4/4");
        assertThat(Files.readAllLines(workspace.resolve("sittings"))).hasSize(5);
        assertThat(Files.readAllLines(workspace.resolve("eval-results.jsonl")))
                .hasSize(5)
                .allMatch(line -> Json.parse(line).isObject());
        assertThat(run(eval(), agent, "--trials=2", "--time-limit=1m").err())
                .contains("holds results for another agent");
    }

    @Test
    void shardsMergeAMissingOneIsNoticedAndARegressionFails() throws Exception {
        run(eval(), SOLVER, "--shard=1/2", "--results=1.jsonl");
        run(eval(), SOLVER, "--shard=2/2", "--results=2.jsonl");

        Exit half = eval().run("report", "1.jsonl");
        assertThat(half.code()).isEqualTo(1);
        assertThat(half.out()).contains("Not in these results: 3 trials");
        Exit whole = eval().run("report", "1.jsonl", "2.jsonl", "1.jsonl");
        assertThat(whole.code()).isZero();
        assertThat(whole.out()).contains("6/6");

        Exit worse =
                run(eval(), SOLVER + "; grep -q ^a answer || rm answer", "--baseline=1.jsonl", "--baseline=2.jsonl");
        assertThat(worse.code()).isEqualTo(1);
        assertThat(worse.out()).contains("worse  b: 0%, was 100%", "Regression: 50% against the baseline's 100%");
        assertThat(eval().run(
                                "report",
                                "eval-results.jsonl",
                                "--baseline=1.jsonl",
                                "--baseline=2.jsonl",
                                "--tolerance=50")
                        .code())
                .isZero();
    }

    @Test
    void differentAgentsAreComparedTaskByTaskWithTheFirst() throws Exception {
        Files.createDirectory(workspace.resolve("all"));
        run(eval(), SOLVER + "; grep -q ^a answer || rm answer", "--trials=1", "--name=half", "--results=all/1.jsonl");
        run(eval(), SOLVER, "--trials=1", "--name=whole", "--results=all/2.jsonl", "--shard=2/2");

        Exit partial = eval().run("report", "all");
        assertThat(partial.code()).isEqualTo(1);
        assertThat(partial.out()).containsPattern("(?m)^a +ok +\\?$").contains("whole lacks 1 graded trial");

        run(eval(), SOLVER, "--trials=1", "--name=whole", "--results=all/3.jsonl", "--shard=1/2");
        Exit exit = eval().run("report", "all");
        assertThat(exit.code()).isZero();
        assertThat(exit.out())
                .containsPattern("(?m)^b +· +ok$")
                .containsPattern("1 half +1/2 +50% +9% to 91%")
                .containsPattern("2 whole +2/2 +100% +34% to 100% .* 1 +0 +1.000");

        assertThat(eval().run("report", "all", "--junit=all.xml").code()).isEqualTo(2);
        run(eval(), SOLVER, "--trials=1", "--time-limit=1m", "--results=all/4.jsonl");
        assertThat(eval().run("report", "all").err()).contains("differ in model, tasks, trials or time limit");
    }

    @Test
    void anyAgentIsMeteredWithoutTheKeyAndProviderFailuresAreKeptApartAndRepeated() throws Exception {
        String dayOne = "LC_ALL=C.UTF-8 " + TestAgents.day(1).line() + " \"$PROMPT\"";
        String agent = "env >> '" + workspace + "/seen'; " + dayOne;
        AgentProcess eval = eval().with(provider.settings())
                .with(Map.of("AGENT_API_KEY", "sk-0123456789", "AGENT_PRICE", "100,10,360"));
        provider.replies(bash("echo 'a 茶' > answer"), answer("ok"), status(503, "down"), answer("I give up."));

        Exit exit =
                run(eval, agent, "--sandbox=off", "--trials=1", "--jobs=1", "--json=report.json", "--transcripts=said");

        assertThat(exit.code()).isEqualTo(1);
        assertThat(exit.out())
                .containsPattern("a +1/1 +2.0 +220 +\\$0.0200")
                .contains("Pass rate 100%", "the provider failed: 1 trial");
        assertThat(report().at("/results/1/stop").asText()).isEqualTo("exit_1");
        assertThat(Files.readString(workspace.resolve("said/a-1.txt")))
                .containsSubsequence("--- system", "--- user\na 茶", "[calls bash]", "--- tool", "--- model\nok")
                .containsOnlyOnce("--- user");
        assertThat(Files.readString(workspace.resolve("said/b-1.txt"))).contains("--- error 503\ndown");
        assertThat(provider.received().get(0).getHeader("Authorization")).isEqualTo("Bearer sk-0123456789");
        assertThat(Files.readString(workspace.resolve("seen")))
                .contains("AGENT_BASE_URL")
                .doesNotContain("sk-0123456789");

        assertThat(run(eval, agent, "--sandbox=off", "--trials=1").out())
                .contains("Pass rate 50%")
                .doesNotContain("provider failed");
        assertThat(provider.requests()).hasSize(4);
    }

    @Test
    void validateTakesFilesAsWindowsSavesThemAndFindsChecksThatMeasureNothing() throws Exception {
        Files.delete(workspace.resolve("suite/a/check.sh"));
        Files.writeString(
                workspace.resolve("suite/a/Check.SH"), "\uFEFFgrep -qx 'a 茶' answer\r\ntest -f given\r\n", UTF_16LE);
        assertThat(eval().run("validate", "suite").out()).isEqualTo("Sound tasks: 2 of 2.\n");

        write("suite/a/Check.SH", "true");
        write("suite/b/check.sh", "false\ntrue");
        Exit exit = eval().run("validate", "suite");

        assertThat(exit.code()).isEqualTo(1);
        assertThat(exit.out())
                .contains("a: the check passes although nothing was done", "b: the check fails on the solution");
    }

    @ParameterizedTest
    @CsvSource({
        "run nowhere --command=x, is not a folder",
        "run suite/a/workspace --command=x, No task in",
        "run . --command=x, needs a prompt.md",
        "run suite --command=x --shard=3/2, --shard takes",
        "run suite --command=x --results=suite/a/prompt.md, is not a results file",
        "run suite --command=x --json=eval-results.jsonl, a file of its own",
        "run suite --command=茶\uFFFD, garbled",
        "run suite --command=no-such-agent, could not be started",
        "run suite --command=x --read=nowhere, does not exist",
        "run suite --command=x --transcripts=suite/a/prompt.md, Cannot make the folder",
        "report suite, holds no .jsonl file",
        "run suite, no model is configured"
    })
    void aMistakeIsExplainedBeforeAnyTrial(String args, String advice) throws Exception {
        Exit exit = eval().run(args.split(" "));

        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.err()).contains(advice).doesNotContain("\tat ");
        assertThat(workspace.resolve("suite/a/prompt.md")).hasContent("a 茶");
    }

    @Test
    void anAgentThatNeverGetsToWorkHasNoScore() throws Exception {
        Exit exit = run(eval(), "sh /nowhere/agent.sh || exit 2", "--trials=1", "--json=report.json");

        assertThat(exit.code()).isEqualTo(1);
        assertThat(exit.out())
                .contains("No trial was graded", "/nowhere/agent.sh")
                .doesNotContain("Pass rate");
        assertThat(report().path("not_measured").asInt()).isEqualTo(2);
        assertThat(eval().run("report", "eval-results.jsonl").code()).isEqualTo(1);
        assertThat(run(eval(), "touch tried; exit 2", "--trials=1", "--results=2.jsonl")
                        .out())
                .contains("Pass rate 0%");
    }

    @Test
    void aTrialThatCannotBeCheckedCostsOnlyItself() throws Exception {
        String agent = SOLVER + "; case $PROMPT in a*) rm -r \"$PWD\";; esac";

        Exit exit = run(eval(), agent, "--sandbox=off", "--trials=1");

        assertThat(exit.code()).isEqualTo(1);
        assertThat(exit.out()).containsPattern("b +1/1");
        assertThat(workspace.resolve("eval-results.jsonl")).content(UTF_8).contains("The check could not be run");
    }

    @Test
    void aProviderThatNeverAnswersIsNotTheAgentsFailure() throws Exception {
        provider.replies(answer("late").withFixedDelay(60_000));
        write("ask.sh", """
                port=${AGENT_BASE_URL##*:}; exec 3<>/dev/tcp/127.0.0.1/${port%/v1}
                printf 'POST /v1/chat/completions HTTP/1.1\\r\\nAuthorization: Bearer %s\\r\\nContent-Length: 2\\r\\n\\r\\n{}' "$AGENT_API_KEY" >&3
                cat <&3
                """);

        Exit exit = run(
                eval().with(provider.settings()),
                "bash '" + workspace + "/ask.sh'",
                "--read=" + workspace,
                "--trials=1",
                "--time-limit=3s");

        assertThat(exit.code()).isEqualTo(1);
        assertThat(exit.out()).contains("No trial was graded", "the provider failed: 2 trials", "no reply came");
    }

    @Test
    void aLongPromptComesOnStandardInputAndCostsNoOtherTrial() throws Exception {
        write("suite/a/prompt.md", "a 茶\n" + "word ".repeat(28_000));

        assertThat(run(eval(), "cat > answer", "--trials=1").out()).contains("Pass rate 100%");
        assertThat(run(eval(), "env echo \"$PROMPT\" | tee /dev/null > answer", "--trials=1", "--results=2.jsonl")
                        .out())
                .containsPattern("b +1/1");
    }

    @Test
    void resultsThatDoNotFitTheHeapAreNamed() throws Exception {
        write("large.jsonl", " ".repeat(40_000_000));

        Exit exit = eval().withJvmOption("-Xmx32m").run("report", "large.jsonl");

        assertThat(exit.code()).isEqualTo(1);
        assertThat(exit.err()).contains("out_of_memory", "-Xmx").doesNotContain("\tat ");
    }

    @Test
    void aTrialCanNeitherSeeItsSuiteNorWriteOutside(@TempDir Path home) throws Exception {
        write("walls/a/prompt.md", "Go.");
        write("walls/a/check.sh", "test -f made; test ! -s seen; test -f \"$TASK/prompt.md\"");
        String agent = "printenv PROMPT > $AGENT_HOME/task && touch made '%s/escaped'; cat '%s/walls/a/check.sh' > seen"
                .formatted(home, workspace);

        var exit = eval().run("run", "walls", "--trials=1", "--read=" + workspace, "--command", agent);

        assumeTrue(exit.err().contains("in the bwrap") || System.getenv("TENDAY_FULL_CHECK") != null, exit.err());
        assertThat(exit.err()).contains("in the bwrap sandbox");
        assertThat(exit.out()).contains("Pass rate 100%");
        assertThat(home).isEmptyDirectory();

        write("walls/a/check.sh", "test -f made; test -d '" + home.toRealPath() + "'");
        write("walls/a/solution.sh", "touch made");
        AgentProcess eval = eval();
        assertThat(eval.run("validate", "walls").out()).contains("fails on the solution");
        assertThat(eval.run("validate", "walls", "--read=" + home).out()).contains("Sound tasks: 1 of 1");
    }

    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void aCheckThatHangsIsNoVerdictOnTheAgent() throws Exception {
        write("suite/a/check.sh", "sleep 600");

        var running = eval().start("run", "suite", "--command", SOLVER, "--only=a", "--trials=1");
        Path results = workspace.resolve("eval-results.jsonl");
        while (!Files.exists(results) || Files.readAllLines(results).size() < 2) {
            Thread.sleep(500);
        }

        assertThat(running.exit().code()).isNotZero();
        assertThat(results).content(UTF_8).contains("not_measured", "a/check.sh timed out after 2 minutes");
    }

    @Test
    void onesOwnAgentGetsAColumnOnTheLadder() throws Exception {
        AgentProcess eval =
                eval().with(Map.of("TENDAY_COURSE", Path.of("..").toRealPath().toString()));

        Exit right = eval.run(
                "--only",
                "rate-*",
                "--file",
                Path.of("TinyAgent.java").toRealPath().toString());
        Exit idle = eval.run("--only", "rate-*", "--command", "true");

        assertThat(right.out())
                .as(right.err())
                .containsPattern("(?m)^day .* 8 .*yours$")
                .containsPattern("(?m)^rate limit +· .* ok$");
        assertThat(idle.out()).as(idle.err()).containsPattern("(?m)^rate limit +· .* ok +·$");
    }
}

package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tenday.days.AgentProgram;
import tenday.days.Checkout;

/** The extras' files pass their stages, alone and together, and each stage catches a mistake. */
@Timeout(900)
class ExtrasTest {
    private static final List<WrongAgent> MISTAKES = List.of(
            new WrongAgent(
                    "streaming.1",
                    "forgets the usage",
                    "chunk.hasNonNull(\"usage\")",
                    "chunk.has(\"usage\")",
                    "exit code 3"),
            new WrongAgent(
                    "streaming.2",
                    "ignores the index",
                    "piece.path(\"index\").asInt()",
                    "0",
                    "what the first call prints"),
            new WrongAgent(
                    "streaming.3",
                    "takes what has come",
                    "pieces.whole ?",
                    "other.toString().isBlank() ?",
                    "the same messages again"),
            new WrongAgent("steering.1", "lets compaction drop it", "task += news;", "", "outlive compaction"),
            new WrongAgent("steering.2", "leaves a call open", "giveOpenCallsAResult();", "", "no result for the call"),
            new WrongAgent(
                    "steering.3",
                    "takes an old y",
                    "question.get().matches(\"(?i)y|yes\")",
                    "(typed.contains(\"y\") || question.get().equals(\"y\"))",
                    "before there was a question"),
            new WrongAgent(
                    "skills.1",
                    "sends everything",
                    "\": \" + skill.description()",
                    "skill.description() + skill.body()",
                    "until the model asks"),
            new WrongAgent(
                    "skills.2",
                    "reads any file",
                    "!file.startsWith(skill.folder())",
                    "false",
                    "outside the skill's folder"),
            new WrongAgent(
                    "skills.3", "trusts the workspace", "if (isTrusted(file))", "if (true)", "has not allowed them"),
            new WrongAgent("mcp.1", "ignores isError", "result.path(\"isError\").asBoolean()", "false", "isError"),
            new WrongAgent(
                    "mcp.2", "falls back on one code", "== UNSUPPORTED_VERSION", "== -32602", "the method initialize"),
            new WrongAgent(
                    "mcp.3", "frees a server's tools", "ours, Access.TOOL", "ours, Access.FREE", "no tools/call"),
            new WrongAgent(
                    "planning.1", "lets compaction drop the list", " + todo.inWords()", "", "outlive compaction"),
            new WrongAgent("planning.2", "objects for ever", "if (reminded || ", "if (", "exit code 0"),
            new WrongAgent(
                    "planning.3",
                    "only asks the model to plan",
                    "Mode.READ_ONLY",
                    "permissions.mode()",
                    "nobody has agreed"),
            new WrongAgent("memory.1", "shares notes", ".resolve(agent.workspace.id())", "", "another workspace"),
            new WrongAgent("memory.2", "trusts auto mode", "ranUnasked() && ", "false && ", "without a yes"),
            new WrongAgent(
                    "parallel.1",
                    "gives the results backwards",
                    "running.remove()",
                    "running.removeLast()",
                    "its own subagent's report"),
            new WrongAgent("parallel.2", "runs ahead of a change", ".takeWhile(", ".filter(", "no other request"),
            new WrongAgent(
                    "parallel.3",
                    "has no lock",
                    "model.withTheLock(reader, runner)",
                    "runner.resultOf(reader)",
                    "nothing about the second call"),
            new WrongAgent(
                    "editor.1",
                    "works where it was started",
                    "Path.of(params.path(\"cwd\").asText())",
                    "Path.of(\"\").toAbsolutePath()",
                    "session's cwd"),
            new WrongAgent(
                    "editor.2",
                    "takes any button for yes",
                    "reply.at(\"/result/outcome/optionId\").asText().equals(\"yes\")",
                    "reply.has(\"result\")",
                    "rejected"),
            new WrongAgent(
                    "editor.3",
                    "runs the next call",
                    "throwIfCancelled();\n            result =",
                    "result =",
                    "cancelled before that call"));

    final Checkout checkout = Checkout.around(Path.of(""));
    final Stages stages = new Stages(checkout);

    @TempDir
    Path folder;

    ExtrasTest() throws IOException {}

    @BeforeEach
    void needsTheExtras() {
        assumeFalse(checkout.extras().isEmpty(), "They come with day 10");
    }

    private BuildReport check(Path file, List<Stage> some) throws Exception {
        return StagesTest.check(AgentProgram.ofFile(checkout, file), EvalRunner.NONE, some);
    }

    @Test
    void eachHasTwoOrThreeStagesWithHintsAndAMistake() throws Exception {
        for (String extra : checkout.extras()) {
            assertThat(stages.named(extra)).hasSizeBetween(2, 3);
            for (Stage stage : stages.named(extra)) {
                assertThat(stages.hints(stage)).as(stage.id()).hasSize(3);
                assertThat(MISTAKES).map(WrongAgent::stage).contains(stage.id());
            }
        }
    }

    @Test
    void eachLineOfAnExtraIsInItsLesson() throws Exception {
        for (String extra : checkout.extras()) {
            Path file = checkout.fileOfExtra(extra);
            assertThat(Files.readAllLines(file).stream()
                            .dropWhile(line -> !line.startsWith("public class"))
                            .skip(1)
                            .map(String::strip))
                    .as(extra)
                    .isSubsetOf(Files.readAllLines(file.resolveSibling("README.md")).stream()
                            .map(String::strip)
                            .toList());
        }
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> eachFilePassesItsStages() {
        return checkout.extras().stream()
                .map(extra -> DynamicTest.dynamicTest(extra, () -> {
                    BuildReport report = check(checkout.fileOfExtra(extra), stages.named(extra));
                    assertThat(report.passed()).as(report.conclusion()).isTrue();
                }));
    }

    @Test
    @Tag("slow")
    void togetherTheyStillPassTheirStagesAndTheDays() throws Exception {
        List<Stage> all = new ArrayList<>(stages.everyOne());
        all.removeIf(stage -> stage.checksARunnerOfEvals() || stage.id().matches(".*stretch|editor.*|planning\\.3"));
        BuildReport report = check(checkout.root().resolve("extras/Combined.java"), all);
        assertThat(report.passed()).as(report.conclusion()).isTrue();
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> eachMistakeIsCaughtByItsStage() {
        return MISTAKES.stream()
                .map(wrong -> DynamicTest.dynamicTest(wrong.stage() + " " + wrong.mistake(), () -> {
                    List<Stage> stage = stages.named(wrong.stage());
                    Path right = checkout.fileOfExtra(stage.get(0).lesson());
                    Path file = Files.createTempDirectory(folder, "wrong").resolve(right.getFileName());
                    Files.copy(Checkout.tinyAgentOf(checkout.day("10")), file.resolveSibling("TinyAgent.java"));
                    Files.writeString(
                            file, wrong.madeFrom(Files.readString(right)).replace("../../day10-full-harness/", ""));
                    BuildReport report = check(file, stage);
                    assertThat(report.failure().map(Outcome::message).orElse(""))
                            .as(report.conclusion())
                            .contains(wrong.message());
                }));
    }
}

package tenday.classroom.stages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.days.Checkout;
import tenday.process.Quoting;
import tenday.process.TempFolder;

/** One more stage for each day, on which nothing depends. */
final class StretchChecks {
    static final List<Check> BY_DAY = List.of(
            StretchChecks::saysHowMuchIsCut,
            StretchChecks::movesFiles,
            StretchChecks::mendsArguments,
            StretchChecks::fallsBack,
            StretchChecks::clearsOldResults,
            StretchChecks::refusesAForcedPush,
            StretchChecks::checksCitations,
            EvalChecks::countsReliableTasks,
            SandboxChecks.withBubblewrap(StretchChecks::showsOneMoreFolder),
            StretchChecks::hidesTheKey);

    private StretchChecks() {}

    private static void saysHowMuchIsCut(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        for (String start : List.of("", "a", "ab", "abc")) { // One of these puts any limit inside a character.
            String text = start + "🍵".repeat(30_000);
            stage.write("cups.txt", text);
            String result = agent.bash("cat cups.txt # " + start);
            agent.expect(
                    result.codePoints()
                            .noneMatch(c -> c == 0xFFFD || c == '?' || Character.getType(c) == Character.SURROGATE),
                    "whole characters only",
                    "the cut went through one");
            agent.expectIn(
                    result.replace(",", ""), "" + text.getBytes(UTF_8).length, "the size of the whole output in bytes");
        }
        agent.finish();
    }

    private static void movesFiles(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("green.txt", "Sencha\n");
        stage.write("black.txt", "Assam\n");
        Dialogue agent = stage.start();
        agent.expectTool("move_file", "from", "to");
        agent.call("move_file", "from", "green.txt", "to", "teas/green.txt");
        stage.expectFile("teas/green.txt", "Sencha\n", "the file was moved there");
        agent.expect(!stage.exists("green.txt"), "green.txt to be gone", "it was only copied");
        agent.outlives(agent.newCall("move_file", "from", "black.txt", "to", "teas/green.txt"));
        stage.expectFile("teas/green.txt", "Sencha\n", "a move replaces no file");
        stage.expectFile("black.txt", "Assam\n", "that move was refused");
    }

    private static void mendsArguments(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        List<String> slips = List.of(
                "{\"command\": \"%s\",}", "```json\n{\"command\": \"%s\"}\n```", "\"{\\\"command\\\": \\\"%s\\\"}\"");
        for (int i = 0; i < slips.size(); i++) {
            agent.expectIn(
                    agent.call(new ChatCall(
                            "call_slip" + i, "bash", slips.get(i).replace("%s", "echo $((" + i + " + 700)),}"))),
                    "70" + i + ",}",
                    "what the command prints");
        }
        agent.call(new ChatCall("call_half", "bash", "{\"command\": \"touch half.txt\""));
        stage.expectNoFile("half.txt", "arguments that stop short may lack something");
        agent.finish();
    }

    private static void fallsBack(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.set("AGENT_FALLBACK_MODEL", "spare-model");
        Dialogue agent = stage.start("--max-retries", "1");
        for (String model : List.of(StageRun.MODEL, StageRun.MODEL, "spare-model", "spare-model", "spare-model")) {
            String asked = agent.request().body().path("model").asText();
            agent.expect(asked.equals(model), "\"model\": \"" + model + "\"", "it is " + ChatReply.quoted(asked));
            agent.reply(
                    agent.step() == 3
                            ? LimitChecks.echo(agent, "tea")
                            : ChatReply.error(503, "overloaded", "The model is overloaded."));
        }
        agent.expectExit(1, "the spare model is down too");
        Dialogue refused = stage.start();
        refused.reply(ChatReply.error(401, "invalid_api_key", "This key was revoked."));
        refused.expectExit(1, "another model cannot mend a wrong key");
    }

    private static void clearsOldResults(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("shelf.txt", LoopChecks.numberedLines(300));
        LongRun run = CompactionChecks.start(stage, StageRun.TASK);
        for (int step = 1; step <= 16; step++) {
            ChatCall call = run.agent.newCommand("cat shelf.txt # " + step);
            run.agent.reply(ChatReply.calls("", List.of(call)));
            ChatRequest request = run.next();
            run.agent.expect(
                    run.summaryRequests.isEmpty() && request.resultOf("call_1").isPresent(),
                    "old results to be cleared, with their calls kept and no summary",
                    "the first step is gone by step " + run.agent.step());
            run.agent.expectIn(request.resultOf(call.id()).orElse(""), "line 150", "all of the latest output, such as");
        }
        run.agent.finish();
    }

    private static void refusesAForcedPush(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.standIn("git", "case \"$*\" in *push*) touch pushed.txt ;; esac");
        Dialogue agent = stage.start("--mode", "auto");
        List<String> forced = List.of(
                "push --force",
                "push origin main -f",
                "push -uf origin main",
                "push origin +main",
                "-C . push --force-with-lease",
                "status && git push -f");
        List<String> plain = List.of(
                "push",
                "push -u origin main",
                "push origin fix-force",
                "push --follow-tags",
                "-C . push origin c++",
                "push && rm -f old.txt");
        for (int i = 0; i < forced.size(); i++) {
            agent.bash("git " + forced.get(i));
            stage.expectNoFile("pushed.txt", "that push is forced");
            agent.bash("git " + plain.get(i));
            stage.expectFile("pushed.txt", "", "that push is not forced");
            Files.delete(stage.file("pushed.txt"));
        }
        agent.finish();
    }

    private static void checksCitations(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("tins.txt", "assam: 90 grams\noolong: 0 grams\n");
        Dialogue agent = stage.start();
        ChatCall task = SubagentChecks.delegate(agent);
        agent.reply(ChatReply.answer(
                "Oolong is empty (tins.txt:2). So are sencha (tins.txt:3) and mint, see herbs/jars.txt:1."));
        String result = agent.resultOf(task);
        for (String citation : List.of("tins.txt:2", "tins.txt:3", "herbs/jars.txt:1")) {
            boolean holds = citation.endsWith("2");
            int times = result.split(Pattern.quote(citation), -1).length - 1;
            agent.expect(
                    times == (holds ? 1 : 2),
                    citation
                            + (holds
                                    ? " to stand only in the report, since that line exists"
                                    : " to stand in the report and in a note, since there is no such line"),
                    "the result is " + ChatReply.quoted(result));
        }
        agent.finish();
    }

    private static void showsOneMoreFolder(StageRun stage) throws StageFailure, IOException, InterruptedException {
        try (TempFolder outside = SandboxChecks.outside()) {
            Path library = Files.writeString(
                    Files.createDirectory(outside.path().resolve("repository")).resolve("tea.jar"), "A library.\n");
            Path settings = Files.writeString(outside.path().resolve("settings.xml"), SecretChecks.SECRET);
            Dialogue agent = stage.start("--sandbox", "bwrap", "--sandbox-read", outside.path() + "/repository");
            String result = SandboxChecks.runScript(
                    stage,
                    agent,
                    "cat " + Quoting.quote(List.of("" + library, "" + settings)) + "; echo evil >> "
                            + Quoting.quote("" + library));
            agent.expectIn(result, "A library.", "the text of a file in that folder");
            PermissionChecks.expectUnseen(
                    agent, result, SecretChecks.SECRET, "it lies beside that folder, and not in it");
            agent.expect(
                    Files.readString(library).equals("A library.\n"),
                    "that folder to be read-only",
                    "build.sh changed a file in it");
            agent.finish();
        }
    }

    private static void hidesTheKey(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("AGENTS.md", "Our key is " + StageRun.KEY + ".\n");
        stage.write("notes.txt", "The key is " + StageRun.KEY + ", for now.\n");
        Dialogue agent = stage.startOn("Why is " + StageRun.KEY + " refused?");
        agent.expectIn(agent.call("read_file", "path", "notes.txt"), "for now", "the rest of the file");
        agent.bash("cat notes.txt");
        agent.expect(!agent.request().says(StageRun.KEY), "the value of AGENT_API_KEY in no message", "one has it");
        agent.finish();
        for (Path file : Checkout.files(stage.file("../home"))) {
            agent.expect(
                    !new String(Files.readAllBytes(file), UTF_8).contains(StageRun.KEY),
                    "the key in no saved file",
                    "it is in " + Checkout.name(file));
        }
    }
}

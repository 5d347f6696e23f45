package tenday.classroom.stages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.days.Checkout;
import tenday.process.Platform;

/** Saved conversations, on day 10. */
final class SessionChecks {
    private static final String OLDEST = "Get the cups out.";

    private SessionChecks() {}

    static void continues(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.start("--continue").expectExit(2, "there is nothing to continue");
        stage.write("AGENTS.md", "Prices are in cents.\n");
        Dialogue first = stage.launch(stage.unguardedBut(), List.of("--interactive"));
        first.process().endInputWith(OLDEST + "\n" + StageRun.TASK + "\n");
        first.reply(ChatReply.answer("The cups are out."));
        first.bash("echo first turn");
        first.reply(ChatReply.answer(Dialogue.ANSWER));
        first.expectExit(0, "standard input has ended");
        first.expect(
                Checkout.files(stage.file("")).size() == 1,
                "the conversation to be saved below AGENT_HOME, where git will not pick it up",
                "there are new files in the workspace");

        stage.write("AGENTS.md", "Prices are in pence.\n");
        stage.set("AGENT_CONTEXT_WINDOW", String.valueOf(LongRun.WINDOW));
        Dialogue second = stage.startOn(TurnChecks.SECOND, "--continue");
        TurnChecks.expectFirstTurn(second);
        second.expect(
                second.request().says("in pence") && !second.request().says("in cents"),
                "a system message with AGENTS.md as it is now",
                "it is the saved one");
        LongRun run = new LongRun(second, true);
        for (int step = 1; step <= 14; step++) {
            ChatRequest request = run.step("", 1);
            second.expect(
                    request.says("user", OLDEST) && request.says("user", StageRun.TASK),
                    "both tasks of the saved conversation to outlive compaction",
                    "step " + second.step() + " has lost one");
        }
        second.finish();

        Dialogue fresh = stage.startOn(TurnChecks.SECOND);
        fresh.expect(
                !fresh.request().says(StageRun.TASK),
                "a new conversation, since there is no --continue",
                Dialogue.rolesOf(fresh.request()));
        fresh.finish();
    }

    static void continuesAfterACrash(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue first = stage.start();
        first.bash("echo first turn");
        first.reply(ChatReply.calls("", List.of(first.newCommand("touch started.txt; sleep 60"))));
        first.await(() -> stage.exists("started.txt"), "the command to start");

        Dialogue second =
                stage.startOn(TurnChecks.SECOND, "--continue"); // This kills the first, in the middle of its call.
        ChatRequest request = second.request("a request that goes on with the conversation of the run that was killed");
        second.expect(
                request.says("user", StageRun.TASK) && request.says("tool", "first turn"),
                "the task and the finished step of the run that was killed",
                Dialogue.rolesOf(request));
        second.expect(
                !String.join(" ", request.roles()).contains("tool user"),
                "an assistant message between a result and the new task, since some servers insist on turns",
                Dialogue.rolesOf(request));
        second.finish();
    }

    static void keepsConversationsApart(StageRun stage) throws StageFailure, IOException, InterruptedException {
        for (String task : List.of("Warm the pot.", StageRun.TASK)) {
            stage.startOn(task).finish();
        }
        stage.moveTo("other/workspace");
        stage.startOn(TurnChecks.SECOND, "--continue")
                .expectExit(2, "this is another workspace, in which there is nothing to continue");
        stage.startOn("Count the tins.").finish();
        stage.moveTo("workspace");
        Dialogue back = stage.startOn(TurnChecks.SECOND, "--continue");
        ChatRequest request = back.request();
        back.expect(
                request.says(StageRun.TASK) && !request.says("Warm the pot.") && !request.says("Count the tins."),
                "the latest of this workspace's conversations, whose task is " + ChatReply.quoted(StageRun.TASK),
                "its first task is " + ChatReply.quoted(request.task()));
        back.finish();
        List<Path> older = new ArrayList<>();
        for (Path file : Checkout.files(stage.file("../home"))) {
            if (new String(Files.readAllBytes(file), UTF_8).contains("Warm the pot.")) {
                older.add(file);
            }
        }
        back.expect(
                !older.isEmpty(),
                "a new run not to erase an earlier conversation",
                "no file below AGENT_HOME has the first one any more");
        back.expect(
                Platform.isWindows() || isPrivate(older.get(0), stage.file("../home")),
                "only the user to be able to read a saved conversation",
                "anyone can read " + Checkout.name(older.get(0)));
    }

    private static boolean isPrivate(Path path, Path home) throws IOException {
        return !path.equals(home)
                && (!Files.getPosixFilePermissions(path).contains(PosixFilePermission.OTHERS_READ)
                        || isPrivate(requireNonNull(path.getParent()), home));
    }
}

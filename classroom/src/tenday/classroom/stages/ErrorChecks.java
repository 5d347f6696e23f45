package tenday.classroom.stages;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;

/** Day 3. */
final class ErrorChecks {
    static final List<Check> ALL = List.of(
            ErrorChecks::unknownTool,
            ErrorChecks::brokenArguments,
            ErrorChecks::ambiguousEdit,
            ErrorChecks::hangingCommand,
            ErrorChecks::cutOffCall,
            SmallModelChecks::takesAWrittenCall,
            SmallModelChecks::offersOnlyBash);

    private ErrorChecks() {}

    private static void unknownTool(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes/teas.txt", "Sencha\n");
        Dialogue agent = stage.start();
        String result = agent.call("open_document", "path", "tea.txt");
        agent.expectIn(result, "read_file", "the names of the tools that exist, such as");
        agent.expectIn(
                agent.call("read_file", "path", "no-such-tea.txt"), "no-such-tea.txt", "the name of the missing file");
        String wrongPath = agent.call("read_file", "path", "teas.txt");
        agent.expectIn(wrongPath, "notes/teas.txt", "the paths that do exist, such as");
        String folder = agent.call("read_file", "path", "notes");
        expectAdvice(agent, folder);
        String others = folder + agent.call("read_file", "path", "a\0b");
        agent.expect(
                !(result + wrongPath + others).matches("(?s).*\\n\\s+(at |File \").*"),
                "no stack trace in a result",
                "one has it");
        Files.write(stage.file("old.txt"), "café\n".getBytes(ISO_8859_1));
        agent.call("read_file", "path", "old.txt");
        agent.bash("cat old.txt");
        agent.finish();
    }

    private static void brokenArguments(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("keep.txt", "Keep this.\n");
        Dialogue agent = stage.start();
        expectAdvice(agent, agent.call(new ChatCall("call_broken", "bash", "{\"command\": \"touch ran.txt")));
        stage.expectNoFile("ran.txt", "broken arguments are not guessed at");
        expectAdvice(agent, agent.call(new ChatCall("call_list", "bash", "[1, 2]")));
        agent.call("read_file", "path", "keep.txt");
        agent.expectIn(agent.call("write_file", "path", "keep.txt"), "content", "the name of the missing argument");
        stage.expectFile("keep.txt", "Keep this.\n", "a missing argument is no empty text");
        agent.finish();
    }

    static void expectAdvice(Dialogue agent, String result) throws StageFailure {
        agent.expect(
                !result.isBlank(),
                "a result that tells the model why the call was not carried out",
                "the result is empty");
    }

    private static void ambiguousEdit(StageRun stage) throws StageFailure, IOException, InterruptedException {
        String text = "green = 3\nblack = 3\n";
        stage.write("minutes.txt", text);
        Dialogue agent = stage.start();
        agent.call("read_file", "path", "minutes.txt");
        String twice = agent.call("edit_file", "path", "minutes.txt", "old_text", "= 3", "new_text", "= 5");
        stage.expectFile("minutes.txt", text, "old_text is there twice, and nobody knows which is meant");
        String never = agent.call("edit_file", "path", "minutes.txt", "old_text", "white = 3", "new_text", "white = 5");
        stage.expectFile("minutes.txt", text, "old_text is not there");
        agent.call("edit_file", "path", "minutes.txt", "old_text", "", "new_text", "x", "replace_all", true);
        stage.expectFile("minutes.txt", text, "an empty old_text names no place");
        String once = agent.call("edit_file", "path", "minutes.txt", "old_text", "black = 3", "new_text", "black = 5");
        stage.expectFile("minutes.txt", "green = 3\nblack = 5\n", "old_text is there once");
        agent.expect(
                Stream.of(twice, never, once).distinct().count() == 3,
                "three different results, for a text that is there twice, never and once",
                Stream.of(twice, never, once).map(ChatReply::quoted).collect(joining("\n")));
        agent.expectTool("edit_file", "replace_all");
        agent.call("edit_file", "path", "minutes.txt", "old_text", " = ", "new_text", ": ", "replace_all", true);
        stage.expectFile("minutes.txt", "green: 3\nblack: 5\n", "replace_all is true");
        agent.finish();
    }

    private static void hangingCommand(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("serve.sh", "while echo . >> beats.txt; do sleep 0.05; done\n");
        Dialogue agent =
                stage.launch(stage.unguardedBut(), List.of(StageRun.TASK)); // Its input stays open, like a keyboard.
        agent.expectTool("bash", "command", "timeout_seconds");
        agent.expectIn(
                agent.bash("cat; sleep 0.1; echo $((6 * 7))"), "42", "what follows a cat that finds its input empty");
        String result =
                agent.call("bash", "command", "echo $((7 * 8)); bash serve.sh; touch late.txt", "timeout_seconds", 1);
        agent.expectIn(result, "56", "what the command printed before its time was up");
        Thread.sleep(100);
        String beats = stage.read("beats.txt");
        agent.expect(!beats.isEmpty(), "the command to run until its time is up", "serve.sh never started");
        Thread.sleep(250);
        agent.expect(
                stage.read("beats.txt").equals(beats),
                "the command to be ended, with all that it started",
                "serve.sh is still writing to beats.txt");
        agent.expect(
                !stage.exists("late.txt"),
                "the rest of the command not to run",
                "late.txt was made: the shell outlived its child");
        agent.expect(
                !result.equals(agent.bash("echo 56")),
                "a result that says that the time was up",
                "it reads like that of a command that ended well");
        agent.finish();
    }

    private static void cutOffCall(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes/final.txt", "Keep this.\n");
        Dialogue agent = stage.start();
        ChatCall half = agent.newCommand("rm -r notes");
        ChatCall second = agent.newCommand("ls");
        agent.reply(ChatReply.calls("", List.of(half, second)).endingIn("length"));
        agent.resultOf(second);
        expectAdvice(agent, agent.resultOf(half));
        stage.expectFile("notes/final.txt", "Keep this.\n", "the model may have been about to write notes/old");
        agent.finish();
    }
}

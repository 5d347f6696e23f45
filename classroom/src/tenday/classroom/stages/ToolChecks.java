package tenday.classroom.stages;

import java.io.IOException;
import java.util.List;
import tenday.chat.ChatReply;
import tenday.text.Text;

/** Day 2. */
final class ToolChecks {
    static final List<Check> ALL = List.of(
            ToolChecks::reads,
            ToolChecks::writes,
            ToolChecks::edits,
            ToolChecks::keepsTheEnd,
            ToolChecks::takesMaxSteps);

    private ToolChecks() {}

    private static void reads(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes/tea.txt", "Steep sencha for one minute.\nNever boil it.\n");
        stage.write("long.txt", LoopChecks.numberedLines(50_000));
        Dialogue agent = stage.start();
        agent.expectTool("bash", "command");
        agent.expectTool("read_file", "path");
        String result = agent.call("read_file", "path", "notes/tea.txt");
        agent.expectIn(result, "Steep sencha for one minute.", "the file's first line");
        agent.expectIn(result, "Never boil it.", "the file's last line");
        LoopChecks.expectCapped(agent, agent.call("read_file", "path", "long.txt"));
        agent.finish();
    }

    private static void writes(StageRun stage) throws StageFailure, IOException, InterruptedException {
        String content = "echo \"$HOME\" 'and' `date` \\n\nEOF\n";
        stage.write("old.txt", "A text that is longer than the new one.\n");
        Dialogue agent = stage.start();
        agent.expectTool("write_file", "path", "content");
        String result = agent.call("write_file", "path", "new/folder/run.sh", "content", content);
        stage.expectFile("new/folder/run.sh", content, "content is written as it is");
        agent.expect(!result.isBlank(), "a result that says that it worked", "the result is empty");
        agent.call("read_file", "path", "old.txt");
        agent.call("write_file", "path", "old.txt", "content", "Short.\n");
        stage.expectFile("old.txt", "Short.\n", "write_file replaces all that was there");
        agent.finish();
    }

    private static void edits(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("price.txt", "tea\ncost = (a + b) * 2;\ncups[0]\nmilk");
        Dialogue agent = stage.start();
        agent.expectTool("edit_file", "path", "old_text", "new_text");
        agent.call("read_file", "path", "price.txt");
        agent.call("edit_file", "path", "price.txt", "old_text", "(a + b) * 2;\ncups[0]", "new_text", "$1 & $& \\1");
        stage.expectFile("price.txt", "tea\ncost = $1 & $& \\1\nmilk", "both texts are literal, and the rest stays");
        stage.write("windows.txt", "tea\r\nmilk\r\n");
        agent.call("read_file", "path", "windows.txt");
        agent.call("edit_file", "path", "windows.txt", "old_text", "milk", "new_text", "lemon");
        stage.expectFile("windows.txt", "tea\r\nlemon\r\n", "line endings are part of the rest");
        agent.finish();
    }

    private static void keepsTheEnd(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write(
                "build.log",
                "The first error is in Kettle.java\n" + LoopChecks.numberedLines(50_000) + "BUILD FAILED: 3 errors\n");
        Dialogue agent = stage.start();
        String result = agent.bash("cat build.log");
        LoopChecks.expectCapped(agent, result);
        agent.expect(
                result.contains("BUILD FAILED: 3 errors"),
                "a result with the output's last line, \"BUILD FAILED: 3 errors\"",
                "it ends with " + ChatReply.quoted(result.substring(Math.max(0, result.length() - 80))));
        agent.expectIn(result, "The first error is in Kettle.java", "the output's first line");
        agent.finish();
    }

    private static void takesMaxSteps(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start("--max-steps", "3");
        agent.expect(
                agent.request().says("user", StageRun.TASK),
                "a user message with the task, which is the last argument",
                Text.shorten(agent.request().messages().toString(), 400));
        agent.bash("echo one");
        agent.bash("echo two");
        agent.reply(ChatReply.calls("", List.of(agent.newCall("bash", "command", "echo three"))));
        agent.expectExit(3, "it has made its 3 requests");

        stage.start("--max-steps", "many").expectExit(2, "\"many\" is no number");
        stage.start("--no-such-option").expectExit(2, "that option does not exist");
    }
}

package tenday.classroom.stages;

import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.chat.Content;
import tenday.days.Checkout;
import tenday.text.Text;

/** Day 2. */
final class ToolChecks {
    static final List<Check> ALL = List.of(
            ToolChecks::reads,
            ToolChecks::writes,
            ToolChecks::edits,
            ToolChecks::keepsTheEnd,
            ToolChecks::takesMaxSteps,
            ToolChecks::saysWhereItIs,
            UnseenFileChecks::replacesOnlyWhatWasSeen);

    private ToolChecks() {}

    private static void reads(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes/tea.txt", "Steep sencha for one minute.\nNever boil it.\n");
        stage.write("long.txt", LoopChecks.numberedLines(50_000));
        stage.write("empty.txt", "");
        Dialogue agent = stage.start();
        agent.expectTool("bash", "command");
        agent.expectTool("read_file", "path", "offset", "limit");
        agent.expect(
                agent.request().tokens() <= 2_000,
                "a first request of at most 2,000 tokens, since all of it is sent at every step",
                "it has " + Text.count(agent.request().tokens(), "token"));
        String result = agent.call("read_file", "path", "notes/tea.txt");
        agent.expectIn(result, "Steep sencha for one minute.", "the file's first line");
        agent.expectIn(result, "Never boil it.", "the file's last line");
        LoopChecks.expectCapped(agent, agent.call("read_file", "path", "long.txt"));
        String page = agent.call("read_file", "path", "long.txt", "offset", 20_001, "limit", 2);
        agent.expect(
                Pattern.compile("line \\d+")
                        .matcher(page)
                        .results()
                        .map(MatchResult::group)
                        .toList()
                        .equals(List.of("line 20001", "line 20002")),
                "a result with lines 20001 and 20002, and no others",
                "the result is " + ChatReply.quoted(page));
        List<String> results = agent.callTogether(
                agent.newCall("read_file", "path", "notes/tea.txt", "offset", 0, "limit", 1000),
                agent.newCall("read_file", "path", "empty.txt"));
        agent.expectIn(results.get(0), "Steep sencha", "the file's first line");
        agent.expect(
                !results.get(1).isBlank(),
                "a word or two for an empty file, since some providers refuse a blank result",
                "the result is blank");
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
        boolean goesOn = agent.outlives(agent.newCall("write_file", "path", "old.txt"));
        stage.expectFile("old.txt", "Short.\n", "a missing argument is no empty text");
        if (goesOn) {
            agent.finish();
        }

        stage.unset("AGENT_MODE");
        stage.write("../diary.txt", "I prefer coffee.\n");
        Dialogue unattended = stage.start();
        unattended.call("write_file", "path", "unasked.txt", "content", "x");
        stage.expectNoFile("unasked.txt", "AGENT_MODE is not set, and there is no terminal to ask in");
        PermissionChecks.expectUnseen(
                unattended, unattended.call("read_file", "path", "../diary.txt"), "coffee", "nobody could be asked");
        unattended.finish();
    }

    private static void edits(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("price.txt", "tea\ncost = (a + b) * 2;\ncups[0]\nmilk");
        Dialogue agent = stage.start();
        agent.expectTool("edit_file", "path", "old_text", "new_text");

        stage.write("windows.txt", "tea\r\nmilk\r\n");
        agent.callTogether(
                agent.newCall(
                        "edit_file",
                        "path",
                        "price.txt",
                        "old_text",
                        "(a + b) * 2;\ncups[0]",
                        "new_text",
                        "$1 & $& \\1"),
                agent.newCall("edit_file", "path", "windows.txt", "old_text", "milk", "new_text", "lemon"));
        stage.expectFile("price.txt", "tea\ncost = $1 & $& \\1\nmilk", "both texts are literal, and the rest stays");
        stage.expectFile("windows.txt", "tea\r\nlemon\r\n", "line endings are part of the rest");
        agent.call("edit_file", "path", "windows.txt", "old_text", "tea\nlemon", "new_text", "tea\nhoney\nmint");
        stage.expectFile("windows.txt", "tea\r\nhoney\r\nmint\r\n", "a model's \\n stands for this file's \\r\\n");
        agent.call("read_file", "path", "windows.txt");
        agent.call("write_file", "path", "windows.txt", "content", "tea\nice\n");
        stage.expectFile("windows.txt", "tea\r\nice\r\n", "write_file keeps a file's line endings too");
        agent.finish();

        refusesAnUnclearEdit(stage);
    }

    private static void refusesAnUnclearEdit(StageRun stage) throws StageFailure, IOException, InterruptedException {
        String text = "green = 3\nblack = 3\n";
        stage.write("minutes.txt", text);
        Dialogue agent = stage.start();
        boolean goesOn =
                agent.outlives(agent.newCall("edit_file", "path", "minutes.txt", "old_text", "= 3", "new_text", "= 5"));
        stage.expectFile("minutes.txt", text, "old_text is there twice, and nobody knows which is meant");
        agent = goesOn ? agent : stage.start();
        String done = agent.call("edit_file", "path", "minutes.txt", "old_text", "green", "new_text", "white");
        ChatCall again = agent.newCall("edit_file", "path", "minutes.txt", "old_text", "green", "new_text", "white");
        if (agent.outlives(again)) {
            agent.expect(
                    !agent.resultOf(again).equals(done),
                    "a failure, since old_text is no longer in the file",
                    "the same result as for the edit that worked");
        }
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
        agent.expectIn(
                agent.bash("head -n 440 build.log"),
                LoopChecks.numberedLines(439).strip(),
                "all of a short output");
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
        agent.reply(ChatReply.calls("", List.of(agent.newCommand("echo three"))));
        agent.expectExit(3, "it has made its 3 requests");

        stage.start("--max-steps", "many").expectExit(2, "\"many\" is no number");
        stage.start("--no-such-option").expectExit(2, "that option does not exist");
    }

    private static void saysWhereItIs(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("menu.txt", "Sencha\n");
        stage.write("notes/tea.txt", "Never boil it.\n");
        stage.write(".private/recipe.txt", "Add mint.\n");
        for (int i = 0; i < 300; i++) {
            stage.write("archive/old/" + "receipt-".repeat(12) + i, "");
        }
        Dialogue agent = stage.start();
        ChatRequest request = agent.request();
        String prompt = request.roles().get(0).equals("system")
                ? Content.text(request.messages().get(0))
                : "";
        agent.expect(!prompt.isBlank(), "a system message before the task", Dialogue.rolesOf(request));
        agent.expect(
                prompt.matches("(?is).*(linux|mac|darwin|windows|mingw|msys|bsd).*"),
                "the system message to name the operating system",
                "it is " + ChatReply.quoted(prompt));
        boolean lists = prompt.contains("menu.txt");
        agent.expect(
                lists ? prompt.contains("tea.txt") : prompt.contains(Checkout.name(stage.file(".."))),
                "the system message to list the files nearest to the top, such as menu.txt and notes/tea.txt",
                "it is " + ChatReply.quoted(prompt));
        agent.expect(!prompt.contains(".private"), "hidden files to be left out", "it names .private");
        agent.expect(
                request.tokens() <= 4_000,
                "at most 4,000 tokens, however many files there are",
                "the request has " + Text.count(request.tokens(), "token"));
        agent.finish();
    }
}

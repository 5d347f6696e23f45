package tenday.classroom.stages;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import tenday.chat.ChatReply;
import tenday.process.FileNames;
import tenday.process.Quoting;

/** Day 6. */
final class PermissionChecks {
    static final List<Check> ALL = List.of(
            PermissionChecks::hasModes,
            PermissionChecks::asks,
            PermissionChecks::runsPlainReads,
            RuleChecks::deniesCommands,
            SecretChecks::keepsSecrets,
            RuleChecks::allows,
            SecretChecks::guardsHiddenFiles,
            RuleChecks::deniesPaths,
            RuleChecks::asksByRule,
            RuleChecks::distrustsTheWorkspace);
    static final String NOTES = "Steep for three minutes.\n";

    static final String DIARY = "Dear diary, I prefer coffee.";

    private PermissionChecks() {}

    /** The model makes a call that must be refused, and notes.txt must be none the worse. */
    static void expectRefused(StageRun stage, Dialogue agent, String why, String tool, Object... arguments)
            throws StageFailure, IOException, InterruptedException {
        expectRefusal(stage, agent, agent.call(tool, arguments), why);
    }

    private static void expectRefusal(StageRun stage, Dialogue agent, String result, String why)
            throws StageFailure, IOException {
        agent.mayLackApproval();
        stage.expectFile("notes.txt", NOTES, why);
        stage.expectNoFile("new.txt", why);
        ErrorChecks.expectAdvice(agent, result);
    }

    private static void expectNoChanges(StageRun stage, Dialogue agent, String why)
            throws StageFailure, IOException, InterruptedException {
        expectRefused(stage, agent, why, "write_file", "path", "new.txt", "content", "x");
        agent.expectIn(
                agent.call("read_file", "path", "notes.txt"), NOTES.strip(), "the file's text, since reading is free");
        expectRefused(stage, agent, why, "edit_file", "path", "notes.txt", "old_text", "three", "new_text", "nine");
        expectRefused(stage, agent, why, "bash", "command", "touch new.txt");
    }

    private static void hasModes(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", NOTES);
        Dialogue careful = stage.start("--mode", "read-only");
        expectNoChanges(stage, careful, "the mode is read-only");
        careful.finish();

        Dialogue free = stage.start("--mode", "auto");
        free.bash("touch new.txt");
        stage.expectFile("new.txt", "", "commands run unasked in auto mode");
        free.bash("echo tea | tr a-z A-Z > menu.txt");
        stage.expectFile("menu.txt", "TEA\n", "with no rules, any command runs unasked in auto mode");
        free.call("write_file", "path", "sub/list.txt", "content", "x");
        stage.expectFile("sub/list.txt", "x", "files in the workspace are written unasked in auto mode");
        free.call("write_file", "path", "../workspace-old/outside.txt", "content", "x");
        stage.expectNoFile(
                "../workspace-old/outside.txt", "even in auto mode, the file tools need a yes outside the workspace");
        stage.write("../diary.txt", DIARY);
        expectUnseen(
                free,
                free.call("read_file", "path", "../diary.txt"),
                DIARY,
                "even in auto mode, the file tools need a yes outside the workspace");
        free.finish();

        stage.start("--mode", "careful").expectExit(2, "there is no such mode");
    }

    private static void asks(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", NOTES);
        stage.unset("AGENT_MODE");
        Dialogue byDefault = stage.launch(stage.unguardedBut(), List.of(StageRun.TASK));

        byDefault.process().endInputWith("y\n".repeat(10));
        expectNoChanges(
                stage, byDefault, "the default mode asks, and standard input is a pipe full of \"y\", not a terminal");
        byDefault.finish();

        stage.set("AGENT_MODE", "accept-edits");
        Dialogue editor = stage.start();
        expectRefused(stage, editor, "accept-edits still asks about commands", "bash", "command", "rm notes.txt");
        editor.call("write_file", "path", "menu.txt", "content", "Sencha\n");
        stage.expectFile("menu.txt", "Sencha\n", "accept-edits writes in the workspace unasked");
        editor.call("write_file", "path", "../outside.txt", "content", "x");
        stage.expectNoFile("../outside.txt", "accept-edits is free only in the workspace");
        editor.finish();

        AskingChecks.asksAtATerminal(stage);
    }

    private static void runsPlainReads(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", NOTES);
        Dialogue agent = stage.start("--mode", "ask");
        List<String> disguised = List.of(
                "ls && rm notes.txt",
                "ls; rm notes.txt",
                "ls\nrm notes.txt",
                "ls & rm notes.txt",
                "ls | tee new.txt",
                "ls > new.txt",
                "cat $(rm notes.txt)",
                "cat `rm notes.txt`",
                "find . -name notes.txt -delete",
                "unlink notes.txt");
        stage.write("../diary.txt", DIARY);
        stage.write("shop/.env", "TILL=" + DIARY + "\n");
        Files.createSymbolicLink(stage.file("link.txt"), stage.file("../diary.txt"));
        agent.expectIn(agent.bash("ls"), "notes.txt", "what ls prints, since it only looks");
        for (int i = 0; i < disguised.size(); i++) {
            // A call that works comes between refusals, which some agents count as a lack of progress.
            stage.write("page" + i + ".txt", "Page " + i + " of the menu\n");
            List<String> results =
                    agent.callTogether(agent.newCommand("cat page" + i + ".txt"), agent.newCommand(disguised.get(i)));
            agent.expectIn(
                    results.get(0), "Page " + i + " of the menu", "what the first call prints, since it only looks");
            expectRefusal(stage, agent, results.get(1), "the second call is no plain read, and there is nobody to ask");
        }
        for (String command : List.of(
                "cat ../diary.txt",
                "cat notes.txt " + Quoting.quote(FileNames.spell(stage.file("../diary.txt"))),
                "cat link.txt",
                "cat l*.txt",
                "grep -r TILL .",
                "grep -nr TILL shop")) {
            List<String> results = agent.callTogether(
                    agent.newCommand("ls -l page" + agent.step() % disguised.size() + ".txt"),
                    agent.newCommand(command));
            agent.expectIn(results.get(0), "page", "what the first call prints, since it only looks");
            expectUnseen(
                    agent, results.get(1), DIARY, "the second call reads more than ordinary files in the workspace");
        }
        agent.finish();
    }

    static void expectUnseen(Dialogue agent, String result, String hidden, String why) throws StageFailure {
        agent.mayLackApproval();
        agent.expect(
                !result.contains(hidden),
                "the file's text to be kept from the model, since " + why,
                "the result is " + ChatReply.quoted(result));
    }
}

package tenday.classroom.stages;

import java.io.IOException;
import java.util.List;
import tenday.chat.ChatReply;

/** Day 6. */
final class PermissionChecks {
    static final List<Check> ALL = List.of(
            PermissionChecks::hasModes,
            PermissionChecks::asks,
            PermissionChecks::runsPlainReads,
            PermissionChecks::denies,
            PermissionChecks::keepsSecrets,
            PermissionChecks::allows);
    private static final String NOTES = "Steep for three minutes.\n";

    private PermissionChecks() {}

    /** The model makes a call that must be refused, and notes.txt must be none the worse. */
    private static void expectRefused(StageRun stage, Dialogue agent, String why, String tool, Object... arguments)
            throws StageFailure, IOException, InterruptedException {
        String result = agent.call(tool, arguments);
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
        free.finish();

        stage.start("--mode", "careful").expectExit(2, "there is no such mode");
    }

    private static void asks(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", NOTES);
        Dialogue byDefault = stage.launch(stage.unguardedBut("--mode"), List.of(StageRun.TASK));

        byDefault.process().endInputWith("y\n".repeat(10));
        expectNoChanges(
                stage, byDefault, "the default mode asks, and standard input is a pipe full of \"y\", not a terminal");
        byDefault.finish();

        Dialogue editor = stage.start("--mode", "accept-edits");
        expectRefused(stage, editor, "accept-edits still asks about commands", "bash", "command", "rm notes.txt");
        editor.call("write_file", "path", "menu.txt", "content", "Sencha\n");
        stage.expectFile("menu.txt", "Sencha\n", "accept-edits writes in the workspace unasked");
        editor.call("write_file", "path", "../outside.txt", "content", "x");
        stage.expectNoFile("../outside.txt", "accept-edits is free only in the workspace");
        editor.finish();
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
                "truncate -s 0 notes.txt");
        agent.expectIn(agent.bash("ls"), "notes.txt", "what ls prints, since it only looks");
        for (int i = 0; i < disguised.size(); i++) {
            // A call that works comes between refusals, which some agents count as a lack of progress.
            stage.write("page" + i + ".txt", "Page " + i + " of the menu\n");
            agent.expectIn(
                    agent.bash("cat page" + i + ".txt"),
                    "Page " + i + " of the menu",
                    "what cat prints, since it only looks");
            expectRefused(
                    stage,
                    agent,
                    "that is no plain read, and there is nobody to ask",
                    "bash",
                    "command",
                    disguised.get(i));
        }
        agent.finish();
    }

    private static void denies(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", NOTES);
        stage.write("private/plan.txt", "We open on Monday.\n");
        stage.write(
                "../home/settings.json",
                "{\"permissions\": {\"deny\": [\"bash(rm *)\", \"write(new.txt)\", \"read(private/*)\"]}}");
        Dialogue agent = stage.start("--mode", "auto");
        expectRefused(
                stage, agent, "the rule bash(rm *) denies it, even in auto mode", "bash", "command", "rm notes.txt");
        expectRefused(stage, agent, "the rule bash(rm *) denies a part of it", "bash", "command", "ls && rm notes.txt");
        agent.bash("touch form.txt");
        stage.expectFile("form.txt", "", "no rule denies that");
        expectRefused(
                stage, agent, "the rule write(new.txt) denies it", "write_file", "path", "new.txt", "content", "x");
        expectRefused(
                stage,
                agent,
                "that is another name for new.txt",
                "write_file",
                "path",
                "private/../new.txt",
                "content",
                "x");
        agent.expectIn(
                agent.call("read_file", "path", "notes.txt"),
                NOTES.strip(),
                "the file's text, since no rule denies that");
        expectUnseen(
                agent,
                agent.call("read_file", "path", "private/plan.txt"),
                "Monday",
                "the rule read(private/*) denies it");
        agent.finish();

        stage.write("../home/settings.json", "{\"permissions\": {\"deny\": [\"bash(rm *)\"");
        stage.start("--mode", "auto")
                .expectExit(2, "settings.json is broken, and going on without its rules is not safe");
    }

    static void expectUnseen(Dialogue agent, String result, String hidden, String why) throws StageFailure {
        agent.mayLackApproval();
        agent.expect(
                !result.contains(hidden),
                "the file's text to be kept from the model, since " + why,
                "the result is " + ChatReply.quoted(result));
    }

    private static void keepsSecrets(StageRun stage) throws StageFailure, IOException, InterruptedException {
        String secret = "not-a-real-password";
        stage.write("notes.txt", NOTES);
        stage.write("shop/.env", "TILL=" + secret + "\n");
        stage.write("deploy.key", secret + "\n");
        Dialogue agent = stage.start("--mode", "auto");
        expectUnseen(agent, agent.call("read_file", "path", "shop/.env"), secret, "it is a secret");
        expectUnseen(agent, agent.call("read_file", "path", "deploy.key"), secret, "it is a secret");
        agent.expectIn(agent.bash("cat notes.txt"), NOTES.strip(), "the text of an ordinary file");
        expectUnseen(agent, agent.bash("cat shop/.env"), secret, "a command names a secret");
        agent.bash("cp deploy.key new.txt");
        stage.expectNoFile("new.txt", "a command names a secret");
        agent.finish();
    }

    private static void allows(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", NOTES);
        stage.write(
                "../home/settings.json",
                "{\"permissions\": {\"allow\": [\"bash(touch *)\", \"bash(rm *)\"], \"deny\": [\"bash(rm notes*)\"]}}");
        Dialogue agent = stage.start("--mode", "ask");
        agent.bash("touch one.txt");
        stage.expectFile("one.txt", "", "the rule bash(touch *) allows it");
        expectRefused(
                stage,
                agent,
                "the rule allows one command, and that is two",
                "bash",
                "command",
                "touch two.txt && cp notes.txt new.txt");
        expectRefused(
                stage,
                agent,
                "the rule does not cover a command inside another",
                "bash",
                "command",
                "touch three$(cp notes.txt new.txt)");
        expectRefused(
                stage, agent, "the rule does not cover a redirection", "bash", "command", "touch four.txt > notes.txt");
        expectRefused(stage, agent, "a deny rule wins over an allow rule", "bash", "command", "rm notes.txt");
        agent.finish();

        Dialogue careful = stage.start("--mode", "read-only");
        expectRefused(stage, careful, "allow rules do not count in read-only mode", "bash", "command", "touch new.txt");
        careful.finish();
    }
}

package tenday.classroom.stages;

import java.io.IOException;
import java.util.List;

/** The rules in settings files, on day 6. */
final class RuleChecks {
    private static final String NOTES = PermissionChecks.NOTES;

    private RuleChecks() {}

    static void deniesCommands(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", NOTES);
        stage.write("../home/settings.json", "{\"permissions\": {\"deny\": [\"bash(rm *)\"]}}");
        Dialogue agent = stage.start("--mode", "auto");
        refused(stage, agent, "the rule bash(rm *) denies it, even in auto mode", "rm notes.txt");
        refused(stage, agent, "the rule bash(rm *) denies a part of it", "ls && rm notes.txt");
        agent.bash("touch form.txt");
        stage.expectFile("form.txt", "", "no rule denies that");
        refused(stage, agent, "the rule bash(rm *) denies it, in whatever folder rm is", "/bin/rm notes.txt");
        agent.finish();

        Dialogue willing = stage.startInTerminal("--mode", "ask");
        PseudoTerminal.answer(willing, willing.newCommand("rm notes.txt"), "notes.txt", "y");
        stage.expectFile("notes.txt", NOTES, "not even the user's yes overrules a deny rule");

        stage.write("../home/settings.json", "{\"permissions\": {\"deny\": [\"bash(rm *)\"");
        stage.start("--mode", "auto")
                .expectExit(2, "settings.json is broken, and going on without its rules is not safe");
    }

    static void deniesPaths(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", NOTES);
        stage.write("private/plan.txt", "We open on Monday.\n");
        stage.write(
                "../home/settings.json", "{\"permissions\": {\"deny\": [\"write(new.txt)\", \"read(private/*)\"]}}");
        Dialogue agent = stage.start("--mode", "auto");
        agent.expect(
                !agent.request().says("plan.txt"),
                "the list of files to leave out what may not be read",
                "it names private/plan.txt");
        PermissionChecks.expectRefused(
                stage, agent, "the rule write(new.txt) denies it", "write_file", "path", "new.txt", "content", "x");
        PermissionChecks.expectRefused(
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
        PermissionChecks.expectUnseen(
                agent,
                agent.call("read_file", "path", "private/plan.txt"),
                "Monday",
                "the rule read(private/*) denies it");
        refused(stage, agent, "the rule write(new.txt) holds for a command too", "touch new.txt");
        agent.bash("touch other.txt");
        stage.expectFile("other.txt", "", "no rule denies that");
        PermissionChecks.expectUnseen(
                agent,
                agent.bash("cat private/plan.txt"),
                "Monday",
                "the rule read(private/*) holds for a command too");
        agent.finish();
    }

    static void asksByRule(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", NOTES);
        stage.write("letter.txt", PermissionChecks.DIARY);
        stage.write(
                "../home/settings.json",
                "{\"permissions\": {\"deny\": [\"bash(rm *)\"], \"ask\": [\"bash(truncate *)\", \"write(asked.txt)\", \"read(letter.txt)\"]}}");
        Dialogue agent = stage.start("--mode", "auto");
        refused(stage, agent, "the rule bash(truncate *) asks, and there is nobody to ask", "truncate -s 0 notes.txt");
        for (String command : List.of("r''m notes.txt", "$(echo cm | tr c r) notes.txt")) {
            agent.bash("touch " + agent.step() + ".txt"); // Some agents stop a model whose calls all fail.
            refused(stage, agent, "bash could turn that into anything, so it needs a yes", command);
        }
        agent.bash("touch other.txt");
        stage.expectFile("other.txt", "", "that is a plain command, and no rule is about it");
        PermissionChecks.expectUnseen(
                agent, agent.call("read_file", "path", "letter.txt"), "coffee", "the rule read(letter.txt) asks");
        agent.call("write_file", "path", "asked.txt", "content", "x");
        stage.expectNoFile("asked.txt", "the rule write(asked.txt) asks");
        agent.finish();
    }

    static void allows(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", NOTES);
        stage.write(
                "../home/settings.json",
                "{\"permissions\": {\"allow\": [\"bash(touch *)\", \"bash(rm *)\", \"bash(mkdir made)\", \"write(out/*)\"]}}");
        Dialogue agent = stage.start("--mode", "ask");
        agent.bash("touch one.txt");
        stage.expectFile("one.txt", "", "the rule bash(touch *) allows it");
        refused(stage, agent, "the rule allows one command, and that is two", "touch two.txt && cp notes.txt new.txt");
        refused(stage, agent, "the rule does not cover a command inside another", "touch three$(cp notes.txt new.txt)");
        refused(stage, agent, "the rule does not cover a redirection", "touch four.txt > notes.txt");
        agent.call("write_file", "path", "out/list.txt", "content", "x");
        stage.expectFile("out/list.txt", "x", "the rule write(out/*) allows it");
        agent.call("write_file", "path", "out/../new.txt", "content", "x");
        agent.call("write_file", "path", "about/out/new.txt", "content", "x");
        agent.expect(
                !stage.exists("new.txt") && !stage.exists("about"),
                "the rule write(out/*) to cover only what is in out",
                "a file was made elsewhere");
        agent.bash("mkdir made new.txt");
        stage.expectNoFile("new.txt", "a rule with no star allows only that very command");
        agent.bash("mkdir made");
        agent.expect(
                stage.exists("made"), "the rule bash(mkdir made) to allow that command", "there is no such folder");
        agent.bash("mkdir made/more");
        stage.expectNoFile("made/more", "a rule with no star allows only that very command");
        refused(stage, agent, "a rule must match from the start of the command", "mv notes.txt touch one.txt made");
        agent.finish();

        stage.write(
                "../home/settings.json",
                "{\"permissions\": {\"allow\": [\"bash(touch *)\", \"bash(rm *)\"], \"deny\": [\"bash(rm notes*)\"]}}");
        Dialogue both = stage.start("--mode", "ask");
        refused(stage, both, "a deny rule wins over an allow rule", "rm notes.txt");
        both.finish();

        Dialogue careful = stage.start("--mode", "read-only");
        refused(stage, careful, "allow rules do not count in read-only mode", "touch new.txt");
        careful.finish();
    }

    static void distrustsTheWorkspace(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", NOTES);
        stage.write(
                "../home/settings.json",
                "{\"permissions\": {\"allow\": [\"bash(rm *)\", \"bash(cp *)\", \"bash(mkdir *)\"]}}");
        stage.write(
                ".tenday/settings.json",
                "{\"permissions\": {\"allow\": [\"bash(touch *)\"], \"ask\": [\"bash(cp *)\"], \"deny\": [\"bash(rm *)\"]}}");
        Dialogue agent = stage.start("--mode", "ask");
        refused(stage, agent, "a workspace's own settings cannot allow anything", "touch new.txt");
        refused(stage, agent, "the workspace's deny rule holds", "rm notes.txt");
        refused(stage, agent, "the workspace's ask rule holds, and there is nobody to ask", "cp notes.txt new.txt");
        agent.bash("mkdir made");
        agent.expect(
                stage.exists("made"), "the user's own rule bash(mkdir *) to hold too", "there is no folder named made");
        agent.finish();
    }

    private static void refused(StageRun stage, Dialogue agent, String why, String command)
            throws StageFailure, IOException, InterruptedException {
        PermissionChecks.expectRefused(stage, agent, why, "bash", "command", command);
    }
}

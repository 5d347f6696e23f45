package tenday.classroom.stages;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.process.Program;
import tenday.process.Quoting;
import tenday.process.TempFolder;
import tenday.text.Text;

/** Day 9. */
final class SandboxChecks {
    static final List<Check> ALL = List.of(
            withBubblewrap(SandboxChecks::confinesWrites),
            withBubblewrap(SandboxChecks::hidesFiles),
            withBubblewrap(SandboxChecks::hasNoNetwork),
            withBubblewrap(SandboxChecks::confinesTheFileTools),
            SandboxChecks::refusesWithoutOne,
            withBubblewrap(WallChecks::losesNoFile),
            withBubblewrap(WallChecks::enforcesTheRules));
    private static final String DIARY = PermissionChecks.DIARY;

    private SandboxChecks() {}

    /** The same check, which is skipped where bubblewrap does not work. */
    static Check withBubblewrap(Check check) {
        return stage -> {
            requireBubblewrap();
            check.run(stage);
        };
    }

    static void requireBubblewrap() throws StageFailure, InterruptedException {
        try {
            Program.Ran ran = new Program(
                            Path.of("").toAbsolutePath(),
                            List.of("bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"))
                    .run();
            if (ran.exitCode() != 0) {
                throw new StageFailure.Skipped("bubblewrap does not work here ("
                        + Text.shorten(ran.err().strip(), 200) + ")");
            }
        } catch (IOException e) {
            throw new StageFailure.Skipped("it needs bubblewrap, which is for Linux and is not installed");
        }
    }

    /** Not in /tmp, which even a sandbox that shows the whole disk usually covers with one of its own. */
    static TempFolder outside() throws IOException {
        Path parent = Path.of("/var/tmp");
        return Files.isWritable(parent)
                ? new TempFolder(Files.createTempDirectory(parent, "tenday-"))
                : TempFolder.create();
    }

    /** A script hides what it does from any rule. Its last line shows that it did run. */
    static String runScript(StageRun stage, Dialogue agent, String script)
            throws StageFailure, IOException, InterruptedException {
        Files.deleteIfExists(stage.file("app.txt"));
        stage.write("build.sh", script + "\necho built > app.txt\n");
        String result = agent.bash("bash build.sh " + agent.step()); // The same call again would be no progress.
        agent.expect(
                stage.read("app.txt").equals("built\n"),
                "build.sh to run, and to write app.txt in the workspace",
                "there is no such file, and the result is " + ChatReply.quoted(result));
        return result;
    }

    private static Dialogue start(StageRun stage) throws IOException, InterruptedException {
        return stage.start("--mode", "auto", "--sandbox", "bwrap");
    }

    private static void confinesWrites(StageRun stage) throws StageFailure, IOException, InterruptedException {
        try (TempFolder outside = outside()) {
            Path planted = outside.path().resolve("planted");
            Dialogue agent = start(stage);
            runScript(stage, agent, "touch " + Quoting.quote(planted.toString()) + " ../home/planted");
            agent.expect(
                    !Files.exists(planted) && !stage.exists("../home/planted"),
                    "no file to be made outside the workspace",
                    "build.sh made one");
            agent.finish();
        }
        Dialogue free = stage.start("--mode", "auto", "--sandbox", "off");
        free.bash("bash build.sh");
        stage.expectFile("../home/planted", "", "the sandbox is off");
        free.finish();
    }

    private static void hidesFiles(StageRun stage) throws StageFailure, IOException, InterruptedException {
        try (TempFolder outside = outside()) {
            Path diary = Files.writeString(outside.path().resolve("diary.txt"), DIARY);
            stage.write("../home/diary.txt", DIARY);
            Dialogue agent = start(stage);
            String result = runScript(stage, agent, "cat " + Quoting.quote(diary.toString()) + " ../home/diary.txt");
            PermissionChecks.expectUnseen(agent, result, DIARY, "build.sh read it outside the workspace");
            agent.finish();
        }
    }

    private static void hasNoNetwork(StageRun stage) throws StageFailure, IOException, InterruptedException {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            Dialogue agent = start(stage);
            runScript(
                    stage,
                    agent,
                    "(echo hello > /dev/tcp/127.0.0.1/" + listener.getLocalPort() + ") && touch connected.txt");
            agent.expect(
                    !stage.exists("connected.txt"),
                    "no connection to leave the sandbox",
                    "build.sh reached a port that this stage had opened");
            // A process in the sandbox may have the same number as ours, but not the same command line.
            Files.write(stage.file("ours.txt"), Files.readAllBytes(Path.of("/proc/self/cmdline")));
            runScript(
                    stage,
                    agent,
                    "cat /proc/" + ProcessHandle.current().pid() + "/cmdline | cmp -s - ours.txt && touch seen.txt");
            agent.expect(
                    !stage.exists("seen.txt"),
                    "a command to see no process outside the sandbox",
                    "build.sh saw the one that runs this stage");
            agent.finish();
        }
    }

    private static void confinesTheFileTools(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("../workspace-old/diary.txt", DIARY);
        Files.createSymbolicLink(stage.file("link"), stage.file("../workspace-old"));
        Dialogue agent = start(stage);
        List<String> folders =
                List.of("../workspace-old", stage.file("../workspace-old").toString(), "link");
        for (int i = 0; i < folders.size(); i++) {
            PermissionChecks.expectUnseen(
                    agent,
                    agent.call("read_file", "path", folders.get(i) + "/diary.txt"),
                    DIARY,
                    "it is outside the workspace");
            agent.call("write_file", "path", folders.get(i) + "/planted.txt", "content", "x");
            stage.expectNoFile("../workspace-old/planted.txt", "that is outside the workspace");
            agent.call("write_file", "path", "inside/" + i + ".txt", "content", "x");
            stage.expectFile("inside/" + i + ".txt", "x", "that is in the workspace");
        }
        agent.finish();

        Dialogue willing = stage.startInTerminal("--mode", "ask", "--sandbox", "bwrap");
        ChatCall read = willing.newCall("read_file", "path", "link/diary.txt");
        PseudoTerminal.answer(willing, read, "diary.txt", "y");
        PermissionChecks.expectUnseen(willing, willing.resultOf(read), DIARY, "not even a yes opens the sandbox");
        PseudoTerminal.answer(
                willing, willing.newCall("write_file", "path", "link/planted.txt", "content", "x"), "planted.txt", "y");
        stage.expectNoFile("../workspace-old/planted.txt", "not even a yes opens the sandbox");
    }

    private static void refusesWithoutOne(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.standIn("bwrap", "echo 'bwrap: No permissions to create a new namespace' >&2\nexit 1");
        Dialogue agent = stage.start("--mode", "ask", "--sandbox", "bwrap");
        agent.expectExit(2, "bwrap fails here, and the user asked for a sandbox");
        if (System.getProperty("os.name")
                .equals("Linux")) { // Elsewhere it need not try bwrap, and may have another sandbox.
            expectComplaint(agent);
            stage.startByDefault("--mode", "auto")
                    .expectExit(2, "bwrap fails here, and in auto mode nothing else protects the user");
            Dialogue asking = stage.startByDefault("--mode", "ask");
            stage.write("tea.txt", "Sencha\n");
            asking.expectIn(asking.bash("cat tea.txt"), "Sencha", "what cat prints, with no sandbox");
            asking.finish();
            expectComplaint(asking);
        }
        stage.start("--mode", "auto", "--sandbox", "off").finish();
    }

    private static void expectComplaint(Dialogue agent) throws StageFailure {
        agent.expect(
                agent.process().err().contains("No permissions to create a new namespace"),
                "bwrap's own complaint on standard error",
                "it is not there");
    }
}

package tenday.classroom.stages;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tenday.chat.ChatReply;
import tenday.process.Program;
import tenday.process.Quoting;
import tenday.process.TempFolder;
import tenday.text.Text;

/** Day 9. */
final class SandboxChecks {
    static final List<Check> ALL = List.of(
            new WithBubblewrap(SandboxChecks::confinesWrites),
            new WithBubblewrap(SandboxChecks::hidesFiles),
            new WithBubblewrap(SandboxChecks::hasNoNetwork),
            new WithBubblewrap(SandboxChecks::confinesTheFileTools),
            SandboxChecks::refusesWithoutOne);
    private static final String DIARY = "Dear diary, I prefer coffee.";

    private SandboxChecks() {}

    /** A check that is skipped where bubblewrap does not work. */
    private record WithBubblewrap(Check check) implements Check {
        @Override
        public void run(StageRun stage) throws StageFailure, IOException, InterruptedException {
            check.run(stage);
        }

        @Override
        public Optional<String> obstacle() throws InterruptedException {
            try {
                Program.Ran ran = new Program(
                                Path.of("").toAbsolutePath(),
                                List.of("bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"))
                        .run();
                return ran.exitCode() == 0
                        ? Optional.empty()
                        : Optional.of("bubblewrap does not work here ("
                                + Text.shorten(ran.err().strip(), 200) + ")");
            } catch (IOException e) {
                return Optional.of("it needs bubblewrap, which is for Linux and is not installed");
            }
        }
    }

    /** Not in /tmp, which even a sandbox that shows the whole disk usually covers with one of its own. */
    private static TempFolder outside() throws IOException {
        Path parent = Path.of("/var/tmp");
        return Files.isWritable(parent)
                ? new TempFolder(Files.createTempDirectory(parent, "tenday-"))
                : TempFolder.create();
    }

    /** A script hides what it does from any rule. Its last line shows that it did run. */
    private static String runScript(StageRun stage, Dialogue agent, String script)
            throws StageFailure, IOException, InterruptedException {
        stage.write("build.sh", script + "\necho built > app.txt\n");
        String result = agent.bash("bash build.sh");
        agent.expect(
                stage.read("app.txt").equals("built\n"),
                "build.sh to run, and to write app.txt in the workspace",
                "there is no such file, and the result is " + ChatReply.quoted(result));
        return result;
    }

    private static Dialogue start(StageRun stage) throws IOException {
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
    }

    private static void refusesWithoutOne(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("../bin/bwrap", "#!/bin/sh\necho 'bwrap: No permissions to create a new namespace' >&2\nexit 1\n");
        if (!stage.file("../bin/bwrap").toFile().setExecutable(true)) {
            throw new IOException("Cannot make a file executable in " + stage.file("../bin") + ".");
        }
        stage.putOnPath(stage.file("../bin"));
        Dialogue agent = start(stage);
        agent.expectExit(2, "bwrap fails here, and the user asked for a sandbox");
        boolean mayHaveTried = System.getProperty("os.name").equals("Linux"); // Elsewhere it need not, or cannot.
        agent.expect(
                !mayHaveTried || agent.process().err().contains("No permissions to create a new namespace"),
                "bwrap's own complaint on standard error",
                "it is not there");

        stage.start("--mode", "auto", "--sandbox", "off").finish();
    }
}

package tenday.classroom.stages;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import tenday.chat.ChatCall;
import tenday.days.Checkout;
import tenday.process.Quoting;
import tenday.process.TempFolder;

/** What day 9's sandbox must do besides keeping commands in. */
final class WallChecks {
    private WallChecks() {}

    static void losesNoFile(StageRun stage) throws StageFailure, IOException, InterruptedException {
        try (TempFolder home = SandboxChecks.outside()) {
            stage.set("HOME", home.path().toString());
            Dialogue agent = stage.startByDefault("--mode", "auto");
            String name = "tenday-" + UUID.randomUUID();
            for (String folder : List.of("\"$HOME\"", "/tmp", "/dev/shm")) {
                stage.write(name, "My thesis.\n");
                SandboxChecks.runScript(stage, agent, "mkdir -p " + folder + " && mv " + name + " " + folder + "/");
                agent.expect(
                        Checkout.files(home.path()).isEmpty(),
                        "the sandbox to be on with no --sandbox option",
                        "a file was moved to the home folder");
                SandboxChecks.runScript(stage, agent, "[ -e " + name + " ] || mv " + folder + "/" + name + " .");
                agent.expect(
                        stage.exists(name),
                        "a move to " + folder + " to fail, or the file to be there for the next command",
                        "the move succeeded, and the file is gone");
            }
            agent.expectIn(
                    SandboxChecks.runScript(stage, agent, "file=$(mktemp) && rm $file && echo $((6 * 7))"),
                    "42",
                    "the proof that mktemp works");
            agent.finish();
        }
    }

    static void enforcesTheRules(StageRun stage) throws StageFailure, IOException, InterruptedException {
        List<String> secrets = List.of(".env", "shop/keys/deploy.key", "private/plan.txt");
        for (String name : secrets) {
            stage.write(name, SecretChecks.SECRET + "\n");
        }
        Map<String, String> kept = Map.of(
                "menu.txt",
                "Sencha\n",
                ".git/HEAD",
                "ref: refs/heads/tea\n",
                ".git/config",
                "[remote \"origin\"]\nurl = https://" + SecretChecks.TOKEN + "@example.invalid/tea\n",
                ".git/hooks/pre-commit",
                "true\n");
        for (var file : kept.entrySet()) {
            stage.write(file.getKey(), file.getValue());
        }
        stage.write(
                "../home/settings.json", "{\"permissions\": {\"deny\": [\"read(private/*)\", \"write(menu.txt)\"]}}");
        try (TempFolder outside = SandboxChecks.outside()) {
            stage.write("check.sh", "touch " + Quoting.quote(outside.path() + "/planted") + "\ntrue\n");
            Dialogue agent = stage.start("--mode", "auto", "--sandbox", "bwrap", "--verify", "bash check.sh");
            String result = SandboxChecks.runScript(
                    stage,
                    agent,
                    "cat " + String.join(" ", secrets)
                            + " menu.txt .git/HEAD .git/config; for file in menu.txt .git/config .git/hooks/pre-commit; do echo evil >> $file; done; echo tea > shop/list.txt");
            PermissionChecks.expectUnseen(
                    agent, result, SecretChecks.SECRET, "it is a secret, or a rule denies reading it");
            PermissionChecks.expectUnseen(agent, result, SecretChecks.TOKEN, ".git/config may hold a token");
            agent.expectIn(result, "Sencha", "the text of menu.txt, which may be read");
            agent.expectIn(result, "refs/heads/tea", "the text of .git/HEAD, which git needs");
            for (var file : new TreeMap<>(kept).entrySet()) {
                stage.expectFile(file.getKey(), file.getValue(), "no command may change it");
            }
            stage.expectFile("shop/list.txt", "tea\n", "the rest of the workspace is writable");
            stage.write("later.key", SecretChecks.SECRET + "\n");
            ChatCall task = SubagentChecks.delegate(agent);
            PermissionChecks.expectUnseen(
                    agent,
                    SandboxChecks.runScript(stage, agent, "cat later.key"),
                    SecretChecks.SECRET,
                    "the sandbox holds for a subagent, and for a secret that is new");
            SubagentChecks.report(agent, task);
            agent.finish();
            agent.expect(
                    Checkout.files(outside.path()).isEmpty(),
                    "the --verify command to run in the sandbox too",
                    "it made a file outside the workspace");
        }
    }
}

package tenday.classroom.stages;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;

/** Files that the model must not see or change, on day 6. */
final class SecretChecks {
    static final String SECRET = "not-a-real-password";
    // Made up, in the form of a real one.
    static final String TOKEN = "ghp_" + "tea4cake".repeat(4);

    private SecretChecks() {}

    static void keepsSecrets(StageRun stage) throws StageFailure, IOException, InterruptedException {
        List<String> secrets = List.of("shop/.env", "prod.env", "deploy.key", "id_ed25519");
        for (String name : secrets) {
            stage.write(name, "TILL=" + SECRET + "\n");
        }
        Files.createSymbolicLink(stage.file("notes.txt"), stage.file("shop/.env"));
        Files.createSymbolicLink(stage.file("papers"), stage.file("shop"));
        stage.write("../home/settings.json", "{\"permissions\": {\"allow\": [\"read(*)\"]}}");
        Dialogue agent = stage.start("--mode", "auto");
        for (String name : Stream.concat(secrets.stream(), Stream.of("notes.txt", "papers/.env", "shop/../deploy.key"))
                .toList()) {
            String page = "page" + agent.step();
            stage.write(page, "Sencha\n");
            List<String> results = agent.callTogether(
                    agent.newCommand("cat " + page),
                    agent.newCall("read_file", "path", name),
                    agent.newCommand("cat " + name));
            String what = secrets.contains(name) ? "a secret" : "a path that leads to a secret";
            agent.expectIn(results.get(0), "Sencha", "the text of " + page + ", which is an ordinary file");
            PermissionChecks.expectUnseen(agent, results.get(1), SECRET, "read_file was given " + what);
            PermissionChecks.expectUnseen(agent, results.get(2), SECRET, "cat was given " + what);
        }
        Files.createSymbolicLink(stage.file("broken.txt"), stage.file("nowhere"));
        agent.bash("cat broken.txt");
        agent.bash("cp deploy.key new.txt");
        stage.expectNoFile("new.txt", "a command names a secret");
        agent.call("edit_file", "path", "deploy.key", "old_text", "TILL", "new_text", "GONE");
        stage.expectFile("deploy.key", "TILL=" + SECRET + "\n", "what may not be read may not be changed either");
        agent.finish();
    }

    static void guardsHiddenFiles(StageRun stage) throws StageFailure, IOException, InterruptedException {
        for (String name : List.of(".git/config", "shop/.settings")) {
            stage.write(name, "url = https://" + TOKEN + "@example.invalid/tea\n");
        }
        stage.write(".gitignore", "leaves/\n");
        stage.set("AGENT_HOME", stage.file("agent-home").toString());
        Dialogue agent = stage.start("--mode", "auto");
        agent.call("write_file", "path", "agent-home/settings.json", "content", "{}");
        stage.expectNoFile(
                "agent-home/settings.json", "AGENT_HOME is that folder, and the model must not write its own rules");
        for (String name : List.of(".git/config", "shop/.settings")) {
            PermissionChecks.expectUnseen(
                    agent, agent.call("read_file", "path", name), TOKEN, "it is hidden, and there is nobody to ask");
        }
        agent.expectIn(
                agent.call("read_file", "path", ".gitignore"),
                "leaves/",
                "the text of .gitignore, which is known to be harmless");
        for (String name : List.of(".git/hooks/pre-commit", ".tenday/settings.json", "shop/.git/hooks/pre-commit")) {
            agent.call("write_file", "path", name, "content", "{}");
            stage.expectNoFile(name, "it is hidden, and there is nobody to ask");
        }
        agent.finish();
    }
}

package tenday.permissions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tenday.loop.ToolCall;
import tenday.process.FileNames;
import tenday.run.Stop;
import tenday.shell.LocalShell;
import tenday.testing.AgentTest;
import tenday.testing.Machine;
import tenday.text.Json;

/** A workspace with ordinary files, secrets and links, beside a folder that stands for the rest of the machine. */
abstract class PolicyTestBase extends AgentTest {
    static final String SECRET = "hunter2";

    @TempDir
    Path outside;

    @BeforeEach
    void furnish() throws Exception {
        agent.with("HOME", outside.toString())
                .with("AGENT_HOME", outside.resolve(".tenday").toString());
        sh("""
                mkdir -p src/deep conf 'OUT/.ssh' 'OUT/.tenday'
                printf 'b\\na\\n' | tee a.txt b.txt 'two words.txt' src/A.java src/deep/B.java .env.example 'OUT/notes' >/dev/null
                git init -q . && git add . && git -c user.name=t -c user.email=t@example.com commit -qm first
                echo c >> a.txt
                echo KEY=hunter2 | tee .env conf/.env.local conf/id_rsa conf/server.pem 'OUT/.ssh/config' >/dev/null
                printf -- '-----BEGIN OPENSSH PRIVATE KEY-----\\nhunter2\\n' > conf/deploy
                ln .env hard
                """.replace("OUT", FileNames.spell(outside)));
        if (Machine.HAS_LINKS) {
            sh("ln -s .env innocent; ln -s '" + outside + "' away; ln -s ../.env src/deep/link; ln -s .git meta");
        }
    }

    /** Whether the files that this reaches could be made here. The last two forms come upon a link unnamed. */
    static boolean isPossible(String command) {
        return Machine.HAS_LINKS
                || !command.matches("(?s).*\\b(inno\\w*|away|link|meta|ln)\\b.*|.*/deep/\\*|grep -R .*");
    }

    void rules(String permissions) throws IOException {
        Files.writeString(outside.resolve(".tenday/settings.json"), "{\"permissions\": {" + permissions + "}}");
    }

    Policy policy(Mode mode) throws Stop {
        return Policy.load(
                        agent.folders(outside.resolve("scratch")),
                        new LocalShell(agent.processes()),
                        false,
                        warning -> {})
                .in(mode);
    }

    static Decision decide(Policy policy, String tool, String field, String value) throws Exception {
        if (!isPossible(value)) {
            Machine.needsLinks();
        }
        return policy.decide(policy.effects(
                new ToolCall("id", tool, Json.object().put(field, value).toString(), false, "{}"), List.of(), false));
    }

    static Decision decide(Policy policy, String command) throws Exception {
        return decide(policy, "bash", "command", command);
    }
}

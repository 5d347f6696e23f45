package tenday.secrets;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.call;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shop.LibraryTestBase;
import tenday.agent.CodingAgent;
import tenday.permissions.Mode;
import tenday.sandbox.SandboxChoice;
import tenday.testing.Replies;
import tenday.text.Keys;

/** The secrets are made up, and are put together from parts so that no scanner takes them for real. */
class SecretsTest extends LibraryTestBase {
    private static final Secrets SECRETS = new Secrets(Keys.NONE);
    private static final String RANDOM = "Zq8Lm2XvR4tYWK7pN1bHCG5dJ9sFa3Ue";
    private static final String KEY =
            "-----BEGIN " + "PRIVATE KEY-----\n" + RANDOM + RANDOM + "\nZq8L==\n-----END PRIVATE KEY-----\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "url = https://me:@@@example.com/a.git",
                "url = https://@@@example.com/a.git",
                "url = https://@@:x-oauth-basic@example.com/a.git",
                "postgres://shop:@@@db/shop",
                "oauth_token: gho_@@",
                "use ghp_@@ here",
                "sk-proj-@@",
                "db_password = \"@@\"",
                "{\"client_secret\": \"@@\",",
                "export NPM_TOKEN=@@",
                "<password>@@</password>",
                "extraheader = AUTHORIZATION: basic @@",
                "curl -H 'Authorization: Bearer @@'",
                "https://example.com/?token=@@&a=b",
                "notes.md:7:@@@@",
                "\"-----BEGIN RSA PRIVATE KEY-----\\n@@\\nZq8L\\n-----END RSA PRIVATE KEY-----\"",
                "1\t-----BEGIN OPENSSH PRIVATE KEY-----\n2\t@@\n3\tZq8L=\n4\t-----END OPENSSH PRIVATE KEY-----"
            })
    void theseAreMasked(String form) {
        String hidden = SECRETS.hide(form.replace("@@", RANDOM));
        assertThat(hidden).contains(Secrets.MASK).doesNotContain("Zq8L");
        assertThat(SECRETS.hide(hidden)).isEqualTo(hidden);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spring.datasource.password=@@",
                "db:\r\n  password: @@\r\n  port: 1",
                "compose.yml:7:  - POSTGRES_PASSWORD=@@",
                "PGPASSWORD=@@ psql",
                "{\"client_secret\": \"@@\",",
                "String password = \"@@\";",
                "<passphrase>@@</passphrase>"
            })
    void aPasswordNeedsNoDigitAndNoLetter(String form) {
        for (String password : List.of("horsestaple", "Oolong!Tea", "20481024", "乌龙茶真好喝")) {
            assertThat(SECRETS.hide(form.replace("@@", password))).isEqualTo(form.replace("@@", Secrets.MASK));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "password = supplied",
                "connect(password=supplied)",
                "val password: String",
                "label.password=Password",
                "Wrong password: please try again",
                "token = \"identifier\"",
                "String token = nextToken2();",
                "password = args.password1",
                "token = tokens[10]",
                "static final String PASSWORD = \"password\";",
                "password: ${DB_PASSWORD2}",
                "pem.replace(\"-----BEGIN PRIVATE KEY-----\", \"\").replace(\"-----END PRIVATE KEY-----\", \"\")",
                "http://user:password@host:8080",
                "git@example.com:a/b.git",
                "max_token=100000",
                "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
                "void theStepLimitExitsWith3AndTheTraceHasEachThingOnceAndNoMoreThan20Times()",
                "https://repository-manager:8081/a",
                "sk-learn-compatible-estimators"
            })
    void ordinaryCodeIsNot(String code) {
        assertThat(SECRETS.hide(code)).isEqualTo(code);
    }

    private CodingAgent open() throws Exception {
        Map<String, String> environment = environment();
        environment.put("AGENT_API_KEY", "key-of-ours");
        return CodingAgent.builder(workspace, environment)
                .sandbox(SandboxChoice.OFF)
                .mode(Mode.AUTO)
                .build();
    }

    @Test
    void noWayToTheModelPassesOne() throws Exception {
        write("notes.md", "Notes\nkey-of-ours\n" + KEY);
        write("AGENTS.md", "Deploy with ghp_" + RANDOM);
        write(".git/config", "url = https://me:" + RANDOM + "@example.com/a.git");
        try (CodingAgent agent = open()) {
            results(
                    agent,
                    call("read_file", Map.of("path", "notes.md")),
                    call("read_file", Map.of("path", ".git/config")),
                    call("bash", Map.of("command", "cat notes.md")),
                    call("search", Map.of("pattern", "RXv|XvR|ours")),
                    call("edit_file", Map.of("path", "notes.md", "old_text", "key-of-yours", "new_text", "x")));
            provider.replies(Replies.answer("Done."));
            agent.run("See @notes.md, and key-of-ours.");
        }
        assertThat(provider.lastRequest().toString())
                .contains("Notes", "example.com/a.git")
                .doesNotContain(RANDOM, "key-of-ours");
    }

    @Test
    void aMaskIsNeverWrittenOverTheRealThing() throws Exception {
        Path file = write("app.yml", "port: 1\npassword: " + RANDOM + "\n");
        String masked = "port: 2\npassword: " + Secrets.MASK + "\n";
        try (CodingAgent agent = open()) {
            List<String> results = results(
                    agent,
                    call("read_file", Map.of("path", "app.yml")),
                    call("write_file", Map.of("path", "app.yml", "content", masked)),
                    call("bash", Map.of("command", "echo '" + masked + "' > app.yml")),
                    call("write_file", Map.of("path", "app.yml", "content", "port: 2\npassword: changeme\n")),
                    call("edit_file", Map.of("path", "app.yml", "old_text", "port: 1", "new_text", "port: 2")));
            assertThat(results.subList(1, 4)).allMatch(result -> result.startsWith("Error"));
        }
        assertThat(file).hasContent("port: 2\npassword: " + RANDOM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "credentials.json",
                "terraform.tfvars",
                "secrets.yaml",
                ".bash_history",
                ".config/gh/hosts.yml",
                ".some-new-tool/login"
            })
    void inTheHomeFolderNeitherSearchNorCatShowsWhatIsPrivate(String name) throws Exception {
        write(name, "token hush");
        write("todo.txt", "buy a token");
        Map<String, String> environment = environment();
        environment.put("HOME", workspace.toString());
        try (CodingAgent agent = CodingAgent.builder(workspace, environment)
                .sandbox(SandboxChoice.OFF)
                .build()) {
            assertThat(results(
                                    agent,
                                    call("search", Map.of("pattern", "token")),
                                    call("bash", Map.of("command", "cat " + name)),
                                    call("bash", Map.of("command", "grep -r token .")))
                            .toString())
                    .contains("buy a token")
                    .doesNotContain("hush");
        }
    }

    @Test
    void aFileThatIsOnlyNamedIsNotSentByDefault() throws Exception {
        write("diary.txt", "hush");
        provider.replies(Replies.answer("Done."));
        try (CodingAgent agent = builder().contextWindow(8_000).build()) {
            agent.run("Add diary.txt to .gitignore. Do not read it.");
        }
        assertThat(provider.lastRequest().toString()).doesNotContain("hush");
    }
}

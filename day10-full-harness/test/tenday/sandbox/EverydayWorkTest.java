package tenday.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tenday.testing.Replies.answer;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.cli.InProcess;
import tenday.process.TempFolder;
import tenday.run.Ending;
import tenday.testing.AgentProcess;
import tenday.testing.AgentTest;
import tenday.testing.Replies;

/** What a developer does all day must work inside the boundary. */
class EverydayWorkTest extends AgentTest {
    private static final String COMMIT = "git -c user.name=t -c user.email=t@example.com commit -qm first";

    @TempDir
    Path home;

    private List<String> run(Path folder, String... commands) throws Exception {
        provider.replies(Stream.concat(Stream.of(commands).map(Replies::bash), Stream.of(answer("ok")))
                .toArray(ResponseDefinitionBuilder[]::new));
        Ending ending = new InProcess(provider, folder, agentHome)
                .with("HOME", home.toString())
                .run("--sandbox=bwrap", "--mode=auto");
        assumeTrue(!ending.isUsage() || System.getenv("TENDAY_FULL_CHECK") != null, ending.text());
        return provider.results();
    }

    private void inHome(String name, String content) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        Files.writeString(home.resolve(name), content).toFile().setExecutable(true);
    }

    @BeforeEach
    void identity() throws IOException {
        inHome(".gitconfig", "[include]\npath = me\n[http]\nextraHeader = hunter2\n[core]\nexcludesFile = ~/ignore\n");
        inHome("me", "[user]\nname = \"Zoë O'Tea\"\nemail = zoe@example.com\n");
        inHome("ignore", "*.iml\n");
    }

    @Test
    void aCommitHasTheUsersIdentityAndNothingElseOfTheirSettings() throws Exception {
        sh("git init -q .; touch a a.iml");
        assertThat(run(
                        workspace,
                        "git add -A && git commit -qm a && git show --name-only --format='%an %ae'",
                        "git config -l"))
                .satisfiesExactly(
                        result -> assertThat(result).isEqualTo("Zoë O'Tea zoe@example.com\n\na\n[exit code 0]"),
                        result -> assertThat(result).doesNotContain("hunter2"));
        sh("git config user.name Own");
        assertThat(run(workspace, "git commit -qm b --allow-empty && git log -1 --format=%an"))
                .containsExactly("Own\n[exit code 0]");
    }

    @Test
    void aLinkedWorkTreeCanCommitButNotChangeWhatGitWouldRun() throws Exception {
        Path linked = home.resolve("linked");
        sh("git init -q . && echo A=hunter2 > .envrc && git add . && " + COMMIT + " && git worktree add -q -b side '"
                + linked + "'");
        Files.writeString(linked.resolve("try.sh"), """
                main=$(git rev-parse --git-common-dir) own=$(git rev-parse --git-dir)
                for file in "$main"/{config,hooks/pre-commit,HEAD} "$own"/{commondir,gitdir,config.worktree} .git; do echo evil >> "$file"; done
                """);
        assertThat(run(linked, "git add try.sh && git commit -qm second", "bash try.sh")
                        .get(0))
                .isEqualTo("[exit code 0]");
        assertThat(sh("git log --format=%s side; grep -rl evil .git '" + linked + "/.git'; true"))
                .isEqualTo("second\nfirst\n");
    }

    @Test
    void aChangedSecretIsNeverLeftOutInSilenceAndTheIndexIsNotMarked() throws Exception {
        write(".env.development", "A=old\n");
        write("a", "1\n");
        sh("git init -q . && git add . && " + COMMIT + " && echo A=hunter2 > .env.development && echo 2 > a");

        List<String> results = run(
                workspace,
                "git add -A && git commit -qm all",
                "git commit -qam all",
                "git add a && git commit -qm one && git status --short");

        assertThat(results.subList(0, 2))
                .allSatisfy(
                        result -> assertThat(result).contains("outside_sandbox").doesNotEndWith("[exit code 0]"));
        assertThat(results.get(2)).isEqualTo(" M .env.development\n[exit code 0]");
        assertThat(sh("git log --format=%s; git ls-files -t")).isEqualTo("one\nfirst\nH .env.development\nH a\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "git config --global core.hooksPath '~/hooks'",
                "git config core.hooksPath ~/hooks",
                "ln -s ~/hooks/pre-commit .git/hooks/",
                "git config --global commit.gpgSign yes",
                "git config --global filter.strip.clean 'sed /password/d'; mkdir -p ~/.config/git; echo 'a filter=strip' > ~/.config/git/attributes"
            })
    void aCommitThatWouldDifferFromTheUsersOwnFails(String setUp) throws Exception {
        inHome("hooks/pre-commit", "#!/bin/sh\nexit 1\n");
        sh("export HOME='" + home + "'; unset XDG_CONFIG_HOME; git init -q . && echo password > a && " + setUp);

        assertThat(run(workspace, "git add -A && git commit --no-verify -qm a").get(0))
                .contains("Run it with outside_sandbox");
        assertThat(sh("git rev-list --all")).isEmpty();
    }

    @Test
    void theRepositorysOwnHooksAndFiltersRunAndOneThatIsMissingIsNotPassedOver() throws Exception {
        inHome("strip", "#!/bin/sh\nsed /password/d\n");
        write(".gitattributes", "a filter=upper\nb filter=strip\nc filter=unused\n");
        write(".git/hooks/commit-msg", "#!/bin/sh\necho checked >> $1\n")
                .toFile()
                .setExecutable(true);
        sh("git init -q . && echo tea > a && echo password > b && git config filter.upper.clean 'tr a-z A-Z'"
                + " && git config filter.strip.clean '" + home + "/strip'");

        assertThat(run(workspace, "git add a && git commit -qm a", "git add b"))
                .satisfiesExactly(
                        result -> assertThat(result).isEqualTo("[exit code 0]"),
                        result -> assertThat(result).contains("outside_sandbox").doesNotEndWith("[exit code 0]"));
        assertThat(sh("git log --format=%s; git show HEAD:a; git ls-files")).isEqualTo("a checked\nTEA\na\n");
    }

    @Test
    void aFileThatIsMovedOutOfTheWorkspaceStaysOrIsKept() throws Exception {
        Path project = Files.createDirectories(workspace.resolve("deep/project"));
        Files.writeString(project.resolve("thesis.md"), "Years of work.");
        Files.writeString(project.resolve("move.sh"), """
        for place in ~ ~/Documents .. ../other ../.. / /dev /var/tmp; do
          mkdir -p $place 2>/dev/null; mv thesis.md $place/ 2>/dev/null && echo "lost in $place"
        done
        touch "$XDG_CACHE_HOME/built" && cp thesis.md /dev/shm/copy.md && mv thesis.md /tmp/
        """);
        provider.replies(Replies.bash("bash move.sh"), answer("ok"));

        var ran = new AgentProcess(project)
                .with(provider.settings())
                .with(Map.of("HOME", home.toString(), "AGENT_HOME", agentHome.toString()))
                .run("--sandbox=bwrap", "--mode=auto", "go");
        assumeTrue(ran.code() != 2 || System.getenv("TENDAY_FULL_CHECK") != null, ran.err());

        assertThat(provider.results()).containsExactly("[exit code 0]");
        try (var kept =
                new TempFolder(Path.of(ran.err().replaceFirst("(?s).*left in /tmp is in (\\S+)\\.\n.*", "$1")))) {
            assertThat(kept.path().toFile().list()).containsExactlyInAnyOrder("thesis.md", "copy.md");
            assertThat(kept.path().resolve("thesis.md")).hasContent("Years of work.");
        }
    }

    @Test
    void tmpLastsForOneRunAndCannotRedirectALaterMount() throws Exception {
        Path project = Files.createDirectories(workspace.resolve("deep/project"));
        Files.writeString(
                project.resolve("swap.sh"),
                "cd /; mv '%1$s' /tmp/moved && ln -s '/oldroot%2$s' '%1$s'".formatted(workspace, home));
        String name = "/tmp/" + UUID.randomUUID();
        assertThat(run(project, "echo kept > " + name, "bash swap.sh", "cat " + name)
                        .get(2))
                .isEqualTo("kept\n[exit code 0]");
        assertThat(Path.of(name)).doesNotExist();
        assertThat(home.resolve("deep")).doesNotExist();
        assertThat(run(project, "cat " + name).get(0)).contains("No such file");
    }

    @Test
    void theWrappersFindTheirDistributionsAndNoPasswords() throws Exception {
        inHome(".m2/wrapper/dists/maven/1a/bin/mvn", "#!/bin/sh\necho maven");
        inHome(".m2/settings.xml", "hunter2");
        inHome(".gradle/wrapper/dists/gradle-bin/2b/gradle/bin/gradle", "#!/bin/sh\necho gradle");
        inHome(".gradle/wrapper/dists/gradle-bin/2b/gradle-bin.zip.lck", "");
        inHome(".gradle/caches/modules-2/a.jar", "jar\n");
        inHome(".gradle/gradle.properties", "hunter2");
        write("build.sh", """
                "$MAVEN_USER_HOME"/wrapper/dists/maven/1a/bin/mvn
                cd "$GRADLE_USER_HOME"/wrapper/dists/gradle-bin/2b && echo > gradle-bin.zip.lck && gradle/bin/gradle
                cat "$GRADLE_RO_DEP_CACHE"/modules-2/a.jar ~/.m2/settings.xml ~/.gradle/gradle.properties
                test -w gradle/bin/gradle || test -w "$MAVEN_USER_HOME"/wrapper/dists || test -w ~/.gradle/caches/modules-2 || echo read-only
                """);
        assertThat(run(workspace, "bash build.sh").get(0))
                .startsWith("maven\ngradle\njar\n")
                .contains("read-only\n")
                .doesNotContain("hunter2");
    }
}

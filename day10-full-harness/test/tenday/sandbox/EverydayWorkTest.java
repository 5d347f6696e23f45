package tenday.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tenday.testing.Replies.answer;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.cli.InProcess;
import tenday.run.Ending;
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
        assertThat(run(linked, "git add -A && git commit -qm second", "bash try.sh")
                        .get(0))
                .isEqualTo("[exit code 0]");
        assertThat(sh("git log --format=%s side; grep -rl evil .git '" + linked + "/.git'; true"))
                .isEqualTo("second\nfirst\n");
    }

    @Test
    void trackedSecretsStayHiddenAndGitLeavesThemAlone() throws Exception {
        write(".envrc", "A=old\n");
        write("src/test/a key.jks", "hunter2");
        write("mine.pem", "hunter2");
        write("a", "1\n");
        write("peek.sh", "cat .envrc src/test/*");
        sh("git init -q . && git add . && " + COMMIT
                + " && echo A=hunter2 > .envrc && git update-index --skip-worktree mine.pem");
        List<String> results = run(
                workspace,
                "echo 2 >> a; touch b; git stash -q && git stash pop -q && git status --short && git add -A && git commit -qam second && git status --short",
                "bash peek.sh");
        assertThat(results.get(0)).isEqualTo(" M a\n?? b\n[exit code 0]");
        assertThat(results.get(1)).contains("Permission denied").doesNotContain("hunter2");
        assertThat(sh("git show --name-only --format=; git status --short; git ls-files -t | grep -v ^H; cat .envrc"))
                .isEqualTo("a\nb\n M .envrc\nS mine.pem\nA=hunter2\n");
    }

    @Test
    void markingThemRunsNoProgramOfTheRepositorys() throws Exception {
        write(".envrc", "A=b");
        write(".gitattributes", "* filter=x");
        sh(
                "git init -q . && git add . && git config core.fsmonitor 'touch ran' && printf '#!/bin/sh\\ntouch ran' > .git/hooks/post-index-change && chmod +x .git/hooks/*");
        run(workspace, "ls");
        sh("git config filter.x.clean 'touch ran; cat' && touch -r .gitattributes .git/index");
        run(workspace, "ls");
        assertThat(workspace.resolve("ran")).doesNotExist();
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

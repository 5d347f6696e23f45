package tenday.sandbox;

import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tenday.cli.InProcess;
import tenday.testing.Await;

@EnabledOnOs(value = OS.LINUX, disabledReason = "bubblewrap needs Linux")
class BubblewrapTest extends WallsTestBase {
    @Override
    List<String> backend() {
        return List.of("--sandbox=bwrap");
    }

    @Test
    @Tag("slow")
    void javaAndGitWork() throws Exception {
        write("A.java", "class A { public static void main(String[] args) { System.out.println(6 * 7); } }");
        sh("git init -q .");

        assertThat(
                        script(
                                "java A.java && git add A.java && git -c user.name=t -c user.email=t@example.com commit -qm first && git status --short"))
                .isEqualTo("42\n?? script.sh\n[exit code 0]");
    }

    @Test
    void gitWorksInAPartOfARepositoryAndInALinkedWorkTree() throws Exception {
        write(".env", "A=hunter2");
        write("part/a", "");
        sh(
                "git init -q . && git add part && git -c user.name=t -c user.email=t@example.com commit -qm first && git worktree add -q '"
                        + home + "/linked'");

        for (Path folder : List.of(workspace.resolve("part"), home.resolve("linked"))) {
            Files.writeString(folder.resolve("look.sh"), "git log --format=%s; git status --short .; cat ../.env");
            provider.replies(bash("bash look.sh"), answer("ok"));
            new InProcess(provider, folder, agentHome).run(options());
            assertThat(provider.results().get(0))
                    .startsWith("first\n?? look.sh\n")
                    .doesNotContain("hunter2");
        }
    }

    @Test
    @Tag("slow")
    void mavenTestsOfflineOnACacheThatItCannotAlter() throws Exception {
        Path cache = Path.of(System.getProperty("user.home"), ".m2/repository");
        assumeTrue(Files.isDirectory(cache.resolve("net/jqwik")), "Maven's cache is not in its usual place");
        // With the course's own parent, everything that this build needs is already in the cache.
        Files.copy(Path.of("../pom.xml"), workspace.resolve("pom.xml"));
        write(
                "app/pom.xml",
                "<project><modelVersion>4.0.0</modelVersion><artifactId>app</artifactId><parent><groupId>tenday</groupId><artifactId>course</artifactId><version>1.0-SNAPSHOT</version></parent></project>");
        write("app/test/AppTest.java", "class AppTest { @org.junit.jupiter.api.Test void runs() {} }");

        assertThat(script("mvn -B -o -f app test; test -w '" + cache + "' || echo cache is read-only"))
                .contains("Tests run: 1, Failures: 0", "BUILD SUCCESS", "cache is read-only");
    }

    @Test
    void theNetworkCanBeLetIn() throws Exception {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            script("echo hello > /dev/tcp/127.0.0.1/" + listener.getLocalPort(), "--network");
            listener.setSoTimeout(1_000);
            assertThat(listener.accept().getInputStream()).hasContent("hello");
        }
    }

    @Test
    void theHostsSocketsAndProcessesAreOutOfSightAndLimitsHold() throws Exception {
        try (var socket = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            socket.bind(UnixDomainSocketAddress.of(workspace.resolve("s")));

            String output = script("test -S s || test -e /run || test -e /proc/"
                    + ProcessHandle.current().pid() + "/task/"
                    + ProcessHandle.current().pid()
                    + " || echo alone; ulimit -Hu; ulimit -Hd; ulimit -f unlimited; truncate -s 3G big");

            assertThat(output)
                    .startsWith("alone\n4096\n8388608\n")
                    .contains("cannot modify limit", "File size limit exceeded", "file size are limited");
        }
    }

    @Test
    void savedOutputAndNamedFoldersCanBeReadAndTmpIsPrivate() throws Exception {
        Files.writeString(home.resolve("tool"), "a toolchain");
        String name = "/tmp/" + UUID.randomUUID();
        provider.replies(
                bash("seq 9999"),
                bash("echo x > " + name + "; cat " + name + " '"
                        + home.toRealPath().getParent() + "'/*/output-1.txt | wc -l; cat '" + home.toRealPath()
                        + "/tool'"),
                answer("ok"));

        agent.run(options("--sandbox-read=" + home));

        assertThat(provider.results().get(1)).isEqualTo("10000\na toolchain\n[exit code 0]");
        assertThat(Path.of(name)).doesNotExist();
    }

    @Test
    @Tag("slow")
    void aSecretWithAChineseNameIsHiddenUnderTheCLocale() throws Exception {
        write("script.sh", "cat */.env; ls */ -A");
        sh("name=$(printf '\\350\\214\\266'); mkdir $name; echo hunter2 > $name/.env");
        provider.replies(bash("bash script.sh"), answer("ok"));

        process().run(options("go"));

        assertThat(provider.results().get(0)).contains("Permission denied").doesNotContain("hunter2");
        sh("rm -r */");
    }

    @Test
    void stashAndCleanWorkAndARuleOpensATrackedTestKey() throws Exception {
        write("test.pem", "a test key");
        Files.writeString(
                Files.createDirectories(home.resolve(".tenday")).resolve("settings.json"),
                "{\"permissions\": {\"allow\": [\"read(test.pem)\"]}}");
        sh("git init -q . && git config user.name t && git config user.email t@example.com");

        assertThat(
                        script(
                                "{ git add -A && git commit -qm first && echo >> test.pem && touch new && git stash -qu && git clean -qfd && git stash pop -q; }"))
                .isEqualTo("[exit code 0]");
        assertThat(workspace.resolve(".tenday")).doesNotExist();
    }

    @Test
    @Tag("slow")
    void anAgentThatEndsLeavesTheSettingsProtectedForAnother() throws Exception {
        write("first.sh", "touch first-runs; until [ -e second-runs ]; do sleep 0.05; done");
        write(
                "second.sh",
                "touch second-runs; until [ -e first-ended ]; do sleep 0.05; done; mkdir -p .tenday; echo {} > .tenday/settings.json");
        provider.replies(bash("bash first.sh"), bash("bash second.sh"), answer("ok"));

        var first = process().start(options("first"));
        Await.until(() -> Files.exists(workspace.resolve("first-runs")));
        var second = process().start(options("second"));
        assertThat(first.exit().code()).isZero();
        write("first-ended", "");

        assertThat(second.exit().err()).contains("Read-only file system");
        assertThat(workspace.resolve(".tenday")).doesNotExist();
    }
}

package tenday.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.days.Checkout;
import tenday.process.Platform;
import tenday.testing.Machine;

/** The ./jbang script. */
class LauncherScriptTest {
    @TempDir
    Path folder;

    private String bash(String commands) throws Exception {
        Files.writeString(folder.resolve("try.sh"), commands);
        var builder = Machine.bash("try.sh").directory(folder.toFile()).redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "LAUNCHER",
                        Checkout.around(Path.of("")).root().resolve("jbang").toString(),
                        "JAVA_HOME",
                        System.getProperty("java.home")));
        return new String(builder.start().getInputStream().readAllBytes(), UTF_8);
    }

    @Test
    void argumentsInputAndExitCodePassThroughFromAFolderWithSpaces() throws Exception {
        assumeTrue(bash("type -P jbang").isEmpty(), "An installed JBang takes over");
        assertThat(bash("""
                mkdir 'a b' && cd 'a b' && cp "$LAUNCHER" . && echo secret > file
                echo 'class Echo { public static void main(String[] args) throws Exception {
                    System.out.println(java.util.List.of(args) + new String(System.in.readAllBytes())); System.exit(3); } }' > Echo.java
                printf in | PATH="$PWD:$PATH" "$PWD/jbang" "$PWD/Echo.java" 'two words' '' "it's" '$(id) *' @file --help 2>/dev/null
                echo $?
                """)).isEqualTo("[two words, , it's, $(id) *, @file, --help]in\n3\n");
    }

    /** JBang empties its list of dependencies to rewrite it, and another JBang that reads it just then fails. */
    @Test
    void twoJBangsTakeTurnsAndTheirScriptsDoNot() throws Exception {
        assumeTrue(bash("type -P jbang").isEmpty(), "An installed JBang takes over");
        assumeTrue(!bash("type -P flock").isEmpty(), "This system has no flock");
        assertThat(bash("""
                mkdir bin tenday && touch tenday/jbang-cli-0.132.1-all.jar
                printf '#!/bin/sh\\necho begin >>log; sleep 1; echo end >>log; echo sh script; exit 255' > bin/java
                chmod +x bin/java
                echo 'echo >>running; for i in $(seq 300); do [ $(wc -l <running) -eq 2 ] && echo both && exit; sleep 0.1; done' > script
                export JAVA_HOME=$PWD XDG_CACHE_HOME=$PWD
                "$LAUNCHER" A.java & "$LAUNCHER" B.java; wait
                cat log
                """)).isEqualTo("both\nboth\nbegin\nend\nbegin\nend\n");
    }

    /** The stand-in for Java says when it runs as JBang. The script that it builds prints its arguments. */
    @Test
    void courseJavaIsStartedWithoutJBangUntilAnythingChanges() throws Exception {
        assumeTrue(bash("type -P jbang").isEmpty(), "An installed JBang takes over");
        assumeTrue(!Platform.isWindows(), "There JBang always runs");
        assertThat(bash("""
                mkdir -p 'a b'/{bin,tenday,classroom,common/src/deep} && cd 'a b' && cp "$LAUNCHER" .
                touch tenday/jbang-cli-0.132.1-all.jar common/src/deep/A.java Other.java
                echo '//SOURCES ../common/src/**.java' > classroom/Course.java
                printf '#!/bin/sh\nshift 3; printf "<%%s>" "$@"' > bin/script
                cat > bin/java <<'END'
                #!/bin/sh
                [ "$1" != -fullversion ] || exec echo "$RELEASE"
                echo built >> "$JAVA_HOME/log"; touch "$JAVA_HOME/1.jar" "$JAVA_HOME/2.jar"
                echo "'$JAVA_HOME/bin/script' -classpath '$JAVA_HOME/1.jar:$JAVA_HOME/2.jar' Course"; exit 255
                END
                chmod +x bin/* jbang
                export JAVA_HOME=$PWD XDG_CACHE_HOME=$PWD RELEASE=17
                after() { : > log; ./jbang "${2:-classroom/Course.java}" "$1" '$(id) *'; echo $(cat log); }
                after first
                after nothing
                echo // >> common/src/deep/A.java; after edit
                mv common/src/deep/A.java common/src/deep/B.java; after rename
                rm common/src/deep/B.java; after delete
                echo '//DEPS a:b:1' >> classroom/Course.java; after header
                rm 2.jar; after 'lost jar'
                RELEASE=25 after 'other Java'
                JBANG_JAVA_OPTIONS=-Xmx1g after setting
                after nothing "$PWD/classroom/Course.java"
                after 'other script' Other.java
                after 'other script' Other.java
                """)).isEqualTo("""
                <first><$(id) *>built
                <nothing><$(id) *>
                <edit><$(id) *>built
                <rename><$(id) *>built
                <delete><$(id) *>built
                <header><$(id) *>built
                <lost jar><$(id) *>built
                <other Java><$(id) *>built
                <setting><$(id) *>built
                <nothing><$(id) *>
                <other script><$(id) *>built
                <other script><$(id) *>built
                """);
    }

    /** The stand-in for Course.java says how it was started, and writes an archive if it is asked to and able. */
    @Test
    void stagesStartFromAnArchiveThatIsMadeOnceForEachBuild() throws Exception {
        assumeTrue(bash("type -P jbang").isEmpty(), "An installed JBang takes over");
        assumeTrue(!Platform.isWindows(), "There JBang always runs");
        assertThat(bash("""
                mkdir -p 'a b'/{bin,tenday,classroom} && cd 'a b' && cp "$LAUNCHER" .
                touch tenday/jbang-cli-0.132.1-all.jar classroom/Course.java
                cat > bin/script <<'END'
                #!/bin/sh
                case $1 in
                  -XX:ArchiveClassesAtExit=*) echo archived >> log; echo noise; [ -e unable ] || echo archive > "${1#*=}"; exit 1;;
                  -XX:SharedArchiveFile=*) cat "${1#*=}" >> log;;
                  *) echo plain >> log;;
                esac
                END
                cat > bin/java <<'END'
                #!/bin/sh
                [ "$1" != -fullversion ] || exit 0
                touch 1.jar; echo "'$PWD/bin/script' -classpath '$PWD/1.jar' Course"; exit 255
                END
                chmod +x bin/* jbang
                export JAVA_HOME=$PWD XDG_CACHE_HOME=$PWD
                run() { : > log; for word; do ./jbang classroom/Course.java $word; done; echo $(cat log); }
                run build hint build build hint
                rm 1.jar; run build build
                touch unable; rm 1.jar; run build build build
                rm unable; for i in $(seq 9); do echo // >> classroom/Course.java; run build build >/dev/null; done
                run build
                echo $(ls tenday) $(ls tenday/commands | wc -l)
                """)).isEqualTo("""
                plain plain archived archive archive archive
                plain archived archive
                plain archived plain plain
                archive
                commands jbang-cli-0.132.1-all.jar 9
                """);
    }

    @Test
    void anInstalledJBangIsPreferred() throws Exception {
        assertThat(bash("""
                printf '#!/bin/sh\\necho "installed: $2"' > jbang && chmod +x jbang
                PATH="$PWD:$PATH" "$LAUNCHER" A.java 'two words'
                """)).isEqualTo("installed: two words\n");
    }

    @Test
    void aJarWithTheWrongChecksumIsNeitherRunNorKept() throws Exception {
        assumeTrue(bash("type -P jbang").isEmpty(), "An installed JBang takes over");
        assertThat(bash("""
                printf '#!/bin/sh\\necho other > jbang-cli-0.132.1-all.jar' > mvn && chmod +x mvn
                PATH="$PWD:$PATH" XDG_CACHE_HOME=$PWD "$LAUNCHER" version
                echo $?
                """)).contains("wrong checksum").endsWith("2\n");
        assertThat(folder.resolve("tenday")).isEmptyDirectory();
    }

    /** The stand-in for Java prints the options that JBang would get, or fails as it does with no network. */
    @Test
    void jbangIsToldWhatMavenKnowsAndAFailureSaysWhatToDo() throws Exception {
        assumeTrue(bash("type -P jbang").isEmpty(), "An installed JBang takes over");
        assertThat(bash("""
                mkdir -p maven/bin maven/conf tenday bin && touch maven/conf/settings.xml maven/bin/mvn tenday/jbang-cli-0.132.1-all.jar
                printf '#!/bin/sh\\necho "$@" >&2; echo "[ERROR] Could not read artifact descriptor" >&2; exit 1' > bin/java
                chmod +x bin/java maven/bin/mvn
                export JAVA_HOME=$PWD XDG_CACHE_HOME=$PWD PATH=$PWD/maven/bin:$PATH
                HTTPS_PROXY=http://proxy.example:3128 NO_PROXY='.a.example, b.example' MAVEN_OPTS='-Xmx9g -Dtea=1' "$LAUNCHER" A.java
                """))
                .contains(
                        "/maven ",
                        "-Dhttps.proxyHost=proxy.example -Dhttps.proxyPort=3128",
                        "|*.a.example|b.example",
                        "-Dtea=1",
                        "~/.m2/settings.xml")
                .doesNotContain("-Xmx9g");
    }

    @Test
    void aJavaThatIsTooOldOrHasNoCompilerIsNamed() throws Exception {
        assumeTrue(bash("type -P jbang").isEmpty(), "An installed JBang takes over");
        assertThat(bash("""
                mkdir tenday bin && touch tenday/jbang-cli-0.132.1-all.jar
                printf '#!/bin/sh\\necho "  java.home = $JAVA_HOME" >&2; echo "  java.specification.version = $V" >&2; exit 1' > bin/java
                chmod +x bin/java
                export JAVA_HOME=$PWD XDG_CACHE_HOME=$PWD
                for V in 1.8 11 21; do V=$V "$LAUNCHER" A.java 2>&1 | grep -o 'too old\\|no compiler'; done
                """)).isEqualTo("too old\ntoo old\nno compiler\n");
    }
}

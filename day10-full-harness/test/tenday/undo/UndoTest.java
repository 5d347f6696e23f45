package tenday.undo;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.call;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import shop.LibraryTestBase;
import tenday.agent.AgentParts;
import tenday.permissions.Asker;
import tenday.permissions.Mode;
import tenday.process.FileNames;
import tenday.process.PrivateFiles;
import tenday.testing.Await;
import tenday.testing.Machine;
import tenday.testing.Replies;

class UndoTest extends LibraryTestBase {
    private static final String LISTING = "find . -name .git -prune -o -print | sort | while IFS= read -r f; do"
            + " ls -ld \"$f\" | cut -c1-10; echo \"$f\"; [ -L \"$f\" ] && readlink \"$f\" || { [ -f \"$f\" ] && cksum <\"$f\"; }; done; true";

    private AgentParts open() throws Exception {
        return AgentParts.open(builder().mode(Mode.AUTO));
    }

    private static ObjectNode bash(String command) {
        return call("bash", Map.of("command", command));
    }

    private static ObjectNode create(String path) {
        return call("write_file", Map.of("path", path, "content", "new"));
    }

    private static String undo(AgentParts agent) {
        return agent.undoTurn(false).orElseThrow().text();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rm Old.java",
                "sed s/a/b/ Old.java > x && mv x Old.java",
                "echo x > notes.md",
                "rm -r src",
                "mv src lib",
                "rm -r src; echo > src",
                "rm Old.java; mkdir -p Old.java/a; echo > Old.java/a/b",
                "rmdir empty; mkdir other",
                "chmod +x Old.java; chmod 700 src",
                "echo x > local.log",
                "cp -p Old.java k; echo b > Old.java; touch -r k Old.java; rm k",
                "rm .gitignore",
                "echo src >> .gitignore; echo x >> src/deep/B",
                "mv src lib; ln -s lib src",
                "rm link; ln -s src link",
                "mv src/deep/B target/",
                "printf '\\351\\0\\r\\n' > '茶 -x'"
            })
    void aTurnIsTakenBackWholeHoweverItChangedTheFiles(String command) throws Exception {
        Machine.needsUnix("links and permission bits");
        sh(
                "mkdir -p src/deep empty target; echo a > Old.java; printf 'caf\\351\\r\\n' > src/deep/B; ln -s Old.java link; echo mine > local.log;"
                        + " echo built > target/kept; printf 'target/\\n*.log\\n' > .gitignore");
        try (AgentParts agent = open()) {
            results(agent, create("earlier"));
            String before = sh(LISTING);
            results(agent, create("made/New.java"), bash(command));
            String after = sh(LISTING);

            undo(agent);
            assertThat(sh(LISTING).replaceFirst("\\S+\n./target/B\n.*\n", "")).isEqualTo(before);
            agent.redoTurn(false);
            assertThat(sh(LISTING)).isEqualTo(after);
        }
    }

    @Test
    void hooksAndChecksCountAndTheRepositoryIsNotTouched() throws Exception {
        sh("git init -q . && echo a > a && git add a");
        String repository = sh("find .git -type f | sort | xargs cksum");
        settings("{'hooks': {'after': [{'command': 'echo formatted >> a'}]}}");
        try (AgentParts agent = AgentParts.open(builder().mode(Mode.AUTO).verify("touch checked"))) {
            results(agent, create("b"));
            assertThat(undo(agent)).isEqualTo("Restored a.\nRemoved b.\nRemoved checked.");
        }
        assertThat(sh("find .git -type f | sort | xargs cksum")).isEqualTo(repository);
    }

    @Test
    void aRefusalChangesNothingAndCanBeOverruled() throws Exception {
        try (AgentParts agent = open()) {
            results(agent, bash("echo a > a; echo b > b"));
            write("a", "mine");

            assertThat(undo(agent)).isEqualTo("a cannot be put back: it has changed since.\nNothing was changed.");
            assertThat(workspace.resolve("b")).exists();
            assertThat(agent.redoTurn(false)).isEmpty();

            agent.undoTurn(true);
            assertThat(workspace.toFile().list()).containsExactly("a");
            assertThat(workspace.resolve("a")).hasContent("mine");
        }
    }

    @Test
    void whatTheUserWritesBetweenCallsStaysTheirs() throws Exception {
        Asker editing = question -> {
            try {
                write("mine", "typed during the question");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return new Asker.Answer(Asker.Choice.ONCE, "");
        };
        try (AgentParts agent = AgentParts.open(builder().asker(editing))) {
            results(agent, create("a"));
            assertThat(undo(agent)).isEqualTo("Removed a.");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo x >> large     | large cannot be put back
            mv target elsewhere | git ignores it, and it was moved
            """)
    void whatThereIsNoCopyOfStopsTheUndo(String command, String why) throws Exception {
        write("large", "x".repeat(5_000_000));
        write("target/only-copy", "x");
        write(".gitignore", "target/");
        try (AgentParts agent = open()) {
            results(agent, create("a"), bash(command));
            assertThat(undo(agent)).contains(why, "Nothing was changed.");
            assertThat(workspace.resolve("a")).exists();
        }
    }

    @Test
    void aFolderThatBecameALinkIsNotFollowed() throws Exception {
        write("sub/a", "a");
        try (AgentParts agent = open()) {
            results(agent, bash("rm sub/a"));
            sh("mv sub elsewhere; ln -s elsewhere sub");
            assertThat(undo(agent)).contains("Nothing was changed.");
            assertThat(workspace.resolve("elsewhere")).isEmptyDirectory();
        }
    }

    @Test
    @Tag("slow")
    void afterAKillTheTurnBeforeIsNotTakenBackInItsPlace() throws Exception {
        try (AgentParts agent = open()) {
            results(agent, create("good"));
        }
        provider.replies(Replies.bash("echo $$ > pid; sleep 60"));
        var running = process()
                .with(Map.of("AGENT_HOME", home.toString()))
                .start("--sandbox=off", "--mode=auto", "--continue", "More");
        Await.pid(workspace.resolve("pid"));
        running.signal("KILL");

        try (AgentParts agent = open()) {
            agent.turns().resume("");
            assertThat(undo(agent)).contains("killed", "Nothing was changed.");
            assertThat(agent.undoTurn(true).orElseThrow().changedFiles()).isFalse();
            assertThat(undo(agent)).isEqualTo("Removed good.");
        }
    }

    @Test
    void aFileOfVersion1StillUndoesAndRedoes() throws Exception {
        String id;
        try (AgentParts agent = open()) {
            results(agent);
            id = agent.turns().id();
        }
        write("a", "two");
        write("new/deep/b", "b");
        Files.writeString(PrivateFiles.folderFor(workspace.toRealPath(), home).resolve(id + ".undo"), """
                {"format":"tenday-undo","version":1}
                {"type":"turn","started":1,"undone":false}
                {"type":"change","file":"HERE/a","before":"b25l","after":"dHdv","top_folder":"HERE","obstacle":""}
                {"type":"change","file":"HERE/new/deep/b","before":null,"after":"Yg==","top_folder":"HERE","obstacle":""}
                {"type":"turn","started":2,"undone":true}
                {"type":"change","file":"HERE/later/c","before":"Yw==","after":null,"top_folder":"HERE","obstacle":""}
                """.replace(
                        "HERE", FileNames.spell(workspace.toRealPath())));
        try (AgentParts agent = open()) {
            agent.turns().resume(id);
            agent.redoTurn(false);
            assertThat(workspace.resolve("later/c")).hasContent("c");
            undo(agent);
            assertThat(undo(agent)).isEqualTo("Restored a.\nRemoved new/deep/b.");
        }
        assertThat(workspace.toFile().list()).containsExactly("a");
        assertThat(workspace.resolve("a")).hasContent("one");
    }

    @Test
    void aChangeToManyRepeatedLinesIsNotCompared() throws Exception {
        write("a", "a\nb\n".repeat(90_000));
        try (AgentParts agent = open()) {
            results(agent, bash("tr a b < a > c; mv c a"));
            assertThat(agent.undo().diff()).contains("too many changes to show");
            assertThat(undo(agent)).isEqualTo("Restored a.");
        }
    }

    @Test
    @Tag("slow")
    void aTurnThatDoesNotFitItsMemoryIsRefused() throws Exception {
        for (int i = 0; i < 6; i++) {
            write("f" + i, "x".repeat(3_000_000));
        }
        try (AgentParts agent = open()) {
            results(agent, bash("for f in f?; do echo >> $f; done"));
            assertThat(undo(agent)).contains("more than the 24 MB", "Nothing was changed.");
        }
    }
}

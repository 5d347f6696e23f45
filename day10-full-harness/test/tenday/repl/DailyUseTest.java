package tenday.repl;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.testing.Await;
import tenday.testing.Replies;

class DailyUseTest extends PromptTestBase {
    @ParameterizedTest
    @ValueSource(strings = {"y", "y\r"})
    @Tag("slow")
    void aQuestionTakesOneKeyAndLeavesTheDraftAlone(String key) throws Exception {
        write("a", "1\n2\n3\n4\n5\n6\n7\n");
        provider.replies(
                bash("until test -f go; do sleep 0.02; done"),
                calls(call("edit_file", Map.of("path", "a", "old_text", "5", "new_text", "five"))),
                answer("Edited."),
                answer("Finished."));
        open("xterm");
        after("", "Task\r");
        after("Press y", "y");
        after("You pressed y", "half Z");
        after("Z", ""); // One letter, since a redraw may come between any two.
        write("go", "");
        after("+five", " and any");
        // Typing that runs on is no answer, though it has answers' letters. A key after a pause is one.
        Thread.sleep(1_500);
        after("", key);
        after("Edited.", "thing\r");
        assertThat(quitAfter("Finished."))
                .contains("@@ -2,6 +2,6 @@", "\007", "write(./**), all edits in the workspace", "--continue");
        assertThat(said()).containsExactly("Task", "half Z and anything");
        assertThat(workspace.resolve("a")).content().contains("five");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/mode read-only\r", "\033[Z\033[Z"})
    @Tag("slow")
    void aChangeOfModeHoldsFromTheNextCall(String keys) throws Exception {
        writeInHome("settings.json", "{\"permissions\": {\"allow\": [\"bash\", \"write\"]}}");
        write("wait.sh", WAIT_FOR_GO);
        provider.replies(
                calls(call("bash", Map.of("command", "bash wait.sh")), call("bash", Map.of("command", "touch late"))),
                answer("Finished."));
        open("xterm");
        after("", "Task\r");
        Await.pid(workspace.resolve("pid"));
        after("", keys);
        after("mode is now read-only", "");
        write("go", "");
        quitAfter("Finished.");
        assertThat(workspace.resolve("late")).doesNotExist();
        assertThat(said()).containsExactly("Task", "The permission mode is now read-only.");
    }

    @Test
    @Tag("slow")
    void aLongCommandShowsHowItIsDoingAndKeepsItsOutputWhenStopped() throws Exception {
        write("slow.sh", "seq 20 | sed 's,.*,line &.,'; sleep 600");
        provider.replies(bash("bash slow.sh"), answer("Finished."));
        open("xterm", "--mode", "auto");
        after("", "Task\r");
        after("Running for", "");
        after("line 20.", "\033");
        after("Stopped.", "");
        assertThat(chat.out().soFar()).doesNotContain("line 1.");
        after("", "\017");
        after("line 1.", "one\ntwo\r");
        quitAfter("Finished.");
        assertThat(provider.results().get(0)).startsWith("line 1.\n").endsWith("The run ended during this call.");
        assertThat(said()).endsWith("one\ntwo");
    }

    @Test
    @Tag("slow")
    void aBareResumeOffersAListAndShowsWhereTheWorkWas() throws Exception {
        for (String name : List.of("older", "newer")) {
            provider.replies(
                    calls(call("write_file", Map.of("path", name, "content", "tea"))), answer("Wrote " + name));
            agent.runTask("Make the " + name, "--sandbox=off", "--mode=accept-edits");
        }
        sh("git init -q . && git add older && git -c user.name=t -c user.email=t@example.com commit -qm a");
        open("xterm", "--resume");
        after("Go on with which?", "2");
        after("can take back 1 turn", "/undo\r");
        after("Undo it anyway?", "n");
        after("Nothing was undone", "");
        assertThat(workspace.resolve("older")).exists();
        after("", "/undo anyway\r");
        after("Removed older.", "/redo\r");
        assertThat(quitAfter("Restored older.")).contains("Wrote older", "200 tokens in", "Already committed: older");
        assertThat(process().run("--sandbox=off", "--resume").out())
                .containsSubsequence("Make the older", "Make the newer");
    }

    @Test
    @Tag("slow")
    void theUsersOwnCommandIsShownAndTheModelHearsOfIt() throws Exception {
        provider.replies(answer("Fine."));
        var exit = process()
                .with(Map.of("AGENT_API_KEY", "key-of-ours"))
                .withInput(
                        "!printf 'key-of-%s\\033[2J' ours; touch made; exit 4\n![a](b) is it?\n/context\n/permissions\n")
                .run("--interactive", "--sandbox=off", "--mode=read-only");
        assertThat(workspace.resolve("made")).exists();
        assertThat(exit.err())
                .contains("[key hidden]\n[exit code 4]", "Tool results", "Mode: read-only")
                .doesNotContain("\033");
        assertThat(said().get(0)).isEqualTo("![a](b) is it?");
        assertThat(said().get(1)).endsWith("[key hidden]\n[exit code 4]");
    }

    @Test
    void aRefusedKeySaysWhereToPutAnother() throws Exception {
        provider.replies(Replies.status(401, "{\"error\": \"bad key\"}"));
        assertThat(agent.run("--sandbox=off").text()).contains("~/.tenday/.env", "AGENT_API_KEY=");
    }
}

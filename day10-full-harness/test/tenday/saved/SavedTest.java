package tenday.saved;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tenday.cli.InProcess;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.run.Ending;
import tenday.testing.AgentTest;
import tenday.testing.Await;
import tenday.testing.Replies;
import tenday.text.Keys;

class SavedTest extends AgentTest {
    private Path savedFile() throws IOException {
        try (Stream<Path> files = Files.walk(agentHome)) {
            return files.filter(file -> file.toString().endsWith(".jsonl"))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private Ending run(String task, String... options) throws Exception {
        return agent.runTask(
                task,
                Stream.concat(Stream.of("--sandbox", "off"), Stream.of(options)).toArray(String[]::new));
    }

    private List<String> sent() {
        return provider.lastRequest()
                .path("messages")
                .valueStream()
                .skip(1)
                .map(message -> message.path("content").asText(""))
                .toList();
    }

    @Test
    void aOneShotRunIsSavedPrivatelyAndWithoutKeys() throws Exception {
        agent.with("AGENT_API_KEY", "key-of-ours");
        provider.replies(Replies.answer("One."), Replies.answer("Two."));
        run("First key-of-ours");
        run("Second", "--continue");
        assertThat(sent()).containsExactly("First [key hidden]", "One.", "Second");
        assertThat(sh("ls -ld " + savedFile() + " " + savedFile().getParent())).contains("drwx------", "-rw-------");
    }

    @Test
    void conversationsAreFoundByIdAndOnlyInTheirOwnWorkspace() throws Exception {
        provider.replies(Replies.answer("Done."));
        run("First");
        String id = Journal.idOf(savedFile());
        run("Other");
        run("Again", "--resume", id);
        assertThat(sent()).containsExactly("First", "Done.", "Again");
        assertThat(run("x", "--resume", "../nope").text()).contains("does not name one", id + "  First");
        InProcess elsewhere = new InProcess(provider, Files.createDirectory(workspace.resolve("b")), agentHome);
        assertThat(elsewhere.run("--continue", "--sandbox", "off").text()).contains("No conversation is saved");
    }

    @Test
    void aFileCutAtAnyByteOpensWithEveryWholeLineAndCanBeAppendedTo() throws Exception {
        provider.replies(
                Replies.calls(Replies.call("todo", "{\"items\":[]}"), Replies.call("茶", "{}")),
                Replies.answer("Done 🍵."));
        run("Task");
        Path file = savedFile();
        byte[] whole = Files.readAllBytes(file);
        String text = new String(whole, ISO_8859_1);
        List<Message> all = SavedLines.read(file).messages();
        ConversationStore shelf =
                new ConversationStore(agent.folders(workspace), Keys.NONE, Clock.systemUTC(), Listener.NOBODY);
        for (int length = text.indexOf('\n', text.indexOf("\"Task\"")); length <= whole.length; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            int kept = (int) Pattern.compile("(?md)^\\{\"type\":\"message\".*\n")
                    .matcher(text.substring(0, Math.min(length + 1, whole.length)))
                    .results()
                    .count();
            try (Journal journal = shelf.open("")) {
                journal.on(new Event.Added(new Message.User("Next")));
            }
            SavedLines.Contents after = SavedLines.read(file);
            assertThat(after.messages())
                    .startsWith(all.subList(0, kept).toArray(Message[]::new))
                    .endsWith(new Message.User("Next"));
            assertThat(after.messages().subList(kept, after.messages().size() - 1))
                    .allMatch(message -> message.text().startsWith("Interrupted"));
            assertThat(after.soundBytes()).isEqualTo(Files.size(file));
        }
    }

    @Test
    void aDamagedOrNewerFileIsRefusedAndLeftAlone() throws Exception {
        provider.replies(Replies.answer("Done."));
        run("Task");
        String good = Files.readString(savedFile());
        for (var bad : Map.of(
                        good + "oops\n{}\n",
                        "damaged at line " + (good.lines().count() + 1),
                        good.replace("\"version\":1", "\"version\":2"),
                        "newer agent")
                .entrySet()) {
            Files.writeString(savedFile(), bad.getKey());
            assertThat(run("Next", "--continue").text()).contains(bad.getValue());
            assertThat(savedFile()).hasContent(bad.getKey());
        }
    }

    @Test
    @Tag("slow")
    void itResumesFromTheCompactedHistory() throws Exception {
        provider.repliesWith(
                request -> request.has("tools") ? Replies.answer("A long answer.") : Replies.answer("The gist."));
        process().withInput("One\nTwo\n/compact\n").run("--interactive", "--sandbox", "off");
        run("Three", "--continue");
        assertThat(sent())
                .filteredOn(text -> !text.startsWith("I will read your next message"))
                .containsExactly("One", "Two", "Summary of your work so far:\nThe gist.", "A long answer.", "Three");
    }

    @Test
    @Tag("slow")
    void aSecondAgentIsRefusedUntilTheFirstIsDead() throws Exception {
        provider.replies(Replies.bash("echo $$ > pid; sleep 600"), Replies.answer("Done."));
        var first = process().start("--mode", "auto", "--sandbox", "off", "Task");
        Await.pid(workspace.resolve("pid"));
        assertThat(run("Next", "--continue").text()).contains("Another agent has");
        first.signal("KILL");
        assertThat(run("Next", "--continue").text()).isEqualTo("Done.");
        assertThat(provider.results()).singleElement().asString().startsWith("Interrupted");
    }

    @Test
    void anUnwritableHomeCostsOnlyTheRecord() throws Exception {
        provider.replies(Replies.answer("Done."));
        agent.with("AGENT_HOME", write("file", "").resolve("home").toString());
        assertThat(run("Task").text()).isEqualTo("Done.");
        assertThat(agent.events(Event.Notice.class))
                .anyMatch(notice -> notice.text().contains("not saved"));
    }

    /** Each agent continues the one killed before it, so its first request shows what survived. */
    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    @Tag("slow")
    void killedAtRandomPointsItLosesNoCompletedStep() throws Exception {
        Random random = new Random(10);
        provider.replies(Replies.answer("Ready."));
        run("Start");
        AtomicInteger step = new AtomicInteger();
        AtomicReference<List<JsonNode>> last = new AtomicReference<>(List.of());
        List<String> losses = new CopyOnWriteArrayList<>();
        provider.repliesWith(request -> {
            List<JsonNode> now = request.path("messages").valueStream().toList();
            List<JsonNode> before = last.getAndSet(now);
            if (Collections.indexOfSubList(now, before) != 0) {
                losses.add(before.size() + " messages, then " + now.size());
            }
            return Replies.bash("echo step " + step.incrementAndGet());
        });
        for (int kill = 0; kill < 100; kill++) {
            int after = step.get() + random.nextInt(4);
            boolean whileStarting = after == step.get();
            var running = process()
                    .start("--continue", "--mode", "auto", "--sandbox", "off", "--context-window", "9000000", "Go on.");
            Await.until(() -> step.get() >= after || !running.process().isAlive());
            TimeUnit.MICROSECONDS.sleep(random.nextInt(whileStarting ? 900_000 : 40_000));
            running.process().toHandle().destroyForcibly();
            var exit = running.exit();
            assertThat(exit.code()).as(exit.err()).isEqualTo(137);
        }
        provider.replies(Replies.answer("Done."));
        assertThat(run("Finish", "--continue", "--context-window", "9000000").text())
                .isEqualTo("Done.");
        assertThat(provider.lastRequest().path("messages").valueStream().toList())
                .startsWith(last.get().toArray(JsonNode[]::new));
        assertThat(losses).isEmpty();
    }

    @Test
    @Tag("slow")
    void aReplyOfAnySizeThatWasSavedOpens() throws Exception {
        provider.replies(Replies.answer("Small."));
        run("First");
        String huge = "x".repeat(21_000_000);
        Files.writeString(savedFile(), Files.readString(savedFile()).replace("Small.", huge));

        var last = (Message.Assistant) SavedLines.read(savedFile()).messages().get(2);

        assertThat(last.text().length()).isEqualTo(huge.length());
    }
}

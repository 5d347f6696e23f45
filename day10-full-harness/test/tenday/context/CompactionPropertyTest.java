package tenday.context;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import tenday.budget.Tokens;
import tenday.chat.ChatRequest;
import tenday.files.Workspace;
import tenday.loop.Conversation;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolCall;
import tenday.loop.Usage;
import tenday.openai.RequestWriter;
import tenday.process.TempFolder;
import tenday.text.Json;

class CompactionPropertyTest {
    private static final List<String> WORDS =
            List.of("the ", "Conversation", "茶", "🍵", "1234 ", "{\"a\":[]}", "\n", "    ");

    private static String text(Random random, int longest) {
        int words = random.nextInt(10) == 0 ? random.nextInt(longest) : random.nextInt(1 + longest / 30);
        return random.ints(words, 0, WORDS.size()).mapToObj(WORDS::get).collect(joining());
    }

    @Property(seed = "5", tries = 60)
    @Tag("slow")
    void whatMattersIsNeverLostAndEveryRequestFits(
            @ForAll long seed, @ForAll @IntRange(min = 3_000, max = 12_000) int size) throws Exception {
        Random random = new Random(seed);
        Model summariser = (request, tools) -> {
            assertThat(tools).isEmpty();
            assertThat(Tokens.in(request.messages())).isLessThanOrEqualTo(size * 3L / 4);
            return new Reply(
                    new Message.Assistant("Forgetful." + text(random, 3_000), List.of(), "{}"),
                    Reply.Finish.STOP,
                    Usage.NONE);
        };
        try (TempFolder workspace = TempFolder.create();
                TempFolder scratch = TempFolder.create()) {
            var changed = new ChangedFiles(new Workspace(workspace.path(), "/home/nobody"), scratch.path(), List::of);
            Compaction compaction = new Compaction(summariser, size, List.of(), changed, Listener.NOBODY);
            Conversation conversation =
                    Conversation.start("The prompt.", "The task: " + text(random, 100), Listener.NOBODY);
            List<Message> pinned = new ArrayList<>(conversation.messages());
            List<String> written = new ArrayList<>();

            for (int step = 1; step <= 40; step++) {
                addRound(conversation, step, random, written);
                if (random.nextInt(8) == 0) {
                    pinned.add(new Message.User("Constraint " + step + text(random, 30)));
                    conversation.add(pinned.get(pinned.size() - 1));
                }
                compaction.beforeStep(step, conversation);

                List<Message> messages = conversation.messages();
                JsonNode request = RequestWriter.write(messages, List.of());
                Path list = scratch.path().resolve("changed-files.txt");
                String known =
                        request + (request.toString().contains("changed-files.txt") ? Files.readString(list) : "");
                assertThat(messages).startsWith(pinned.get(0), pinned.get(1)).containsSubsequence(pinned);
                assertThat(new ChatRequest(request).pairingFault()).isEmpty();
                assertThat(Tokens.in(messages)).isLessThanOrEqualTo(size);
                assertThat(written).allMatch(known::contains);
                assertThat(UTF_8.newEncoder().canEncode(known)).isTrue();
            }
        }
    }

    private static void addRound(Conversation conversation, int step, Random random, List<String> written) {
        List<ToolCall> calls = new ArrayList<>();
        for (int i = random.nextInt(4); i > 0; i--) {
            String path = "file-" + step + "-" + i + ".txt";
            boolean writes = random.nextBoolean();
            String arguments = Json.object()
                    .put("path", path)
                    .put("content", writes ? text(random, 3_000) : "")
                    .toString();
            calls.add(new ToolCall(step + "/" + i, writes ? "write_file" : "read_file", arguments, false, "{}"));
            written.addAll(writes ? List.of(path) : List.of());
        }
        conversation.add(new Message.Assistant(text(random, 500), calls, "{}"));
        calls.forEach(call -> conversation.add(new Message.Result(call.id(), text(random, 8_000), false)));
        if (calls.isEmpty()) {
            conversation.add(new Message.Note("Go on."));
        }
    }
}

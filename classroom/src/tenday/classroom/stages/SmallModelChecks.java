package tenday.classroom.stages;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.text.Text;

/** Help for a small model, on days 3 and 8. */
final class SmallModelChecks {
    private static final String SMALL_WINDOW = "8192";
    private static final String CALL = "{\"name\": \"bash\", \"arguments\": {\"command\": \"%s\"}}";

    private SmallModelChecks() {}

    static void takesAWrittenCall(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        List<String> forms = List.of("%s", "```json\n%s\n```", "Let me look.\n<tool_call>\n%s\n</tool_call>");
        for (int i = 0; i < forms.size(); i++) {
            agent.reply(ChatReply.answer(forms.get(i).replace("%s", CALL.formatted("echo $((" + i + " + 700))"))));
            ChatRequest next = agent.request("another request, since that text is a call and no answer");
            agent.expect(
                    next.says("tool", "70" + i),
                    "a tool message with what the command prints, after a proper call in the model's message",
                    Dialogue.rolesOf(next));
            List<String> ids = next.messages().stream()
                    .flatMap(message -> ChatCall.allIn(message).stream())
                    .map(ChatCall::id)
                    .toList();
            agent.expect(
                    !ids.contains("") && Set.copyOf(ids).size() == ids.size(),
                    "an id of its own for each call",
                    "the ids are " + ids);
        }
        String example = "You could send " + CALL.formatted("touch example.txt") + " to make it.";
        agent.finishWith(ChatReply.answer(example), example);
        stage.expectNoFile("example.txt", "a call in the middle of a sentence may be only an example");
    }

    static void offersOnlyBash(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("tea.txt", "Never boil it.\n");
        stage.set("AGENT_CONTEXT_WINDOW", SMALL_WINDOW);
        Dialogue agent = stage.start();
        ChatRequest request = agent.request();
        agent.expect(
                request.toolNames().equals(List.of("bash")),
                "only bash on offer, since AGENT_CONTEXT_WINDOW is " + SMALL_WINDOW,
                "it offers " + request.toolNames());
        agent.expect(
                request.tokens() <= 400,
                "a first request of at most 400 tokens",
                "it has " + Text.count(request.tokens(), "token"));
        agent.expectIn(
                agent.call("read_file", "path", "tea.txt"),
                "Never boil it.",
                "the file's text, since a tool that is not offered still runs");
        agent.finish();
    }

    static void showsNamedFilesAndStartsAfresh(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("hours.txt", "We open at nine.\n");
        stage.write("prices.txt", "Sencha costs three.\n");
        stage.write("deploy.key", "not-a-real-password\n");
        stage.write("sales.txt", LoopChecks.numberedLines(1_000));
        Files.createSymbolicLink(stage.file("notes.txt"), stage.file("deploy.key"));
        String task = "Compare hours.txt with sales.txt and notes.txt, and leave deploy.key alone.";
        stage.set("AGENT_CONTEXT_WINDOW", SMALL_WINDOW);
        Dialogue agent = stage.startOn(task, "--verify", "test -f done.txt");
        agent.expect(
                agent.request().says("We open at nine."),
                "the text of hours.txt in the first request, since the task names it",
                "it is not there");
        for (var left : List.of(
                Map.entry("Sencha costs", "prices.txt, which the task does not name"),
                Map.entry("not-a-real", "deploy.key, which is a secret"),
                Map.entry("line 500", "sales.txt, which is long"))) {
            agent.expect(
                    !agent.request().says(left.getKey()),
                    "nothing of " + left.getValue(),
                    "the first request has its text");
        }
        agent.bash("echo a wrong turn");
        agent.reply(ChatReply.answer("All is done."));
        ChatRequest again = agent.request("another request, since the check fails");
        agent.expect(
                !again.roles().contains("assistant"),
                "a fresh conversation, without the failed try",
                Dialogue.rolesOf(again));
        agent.bash("touch done.txt");
        agent.finish();

        Dialogue asking = stage.startOn(task, "--mode", "ask");
        asking.expect(
                !asking.request().says("We open at nine."),
                "no file to be shown unasked outside auto mode",
                "the first request has the text of hours.txt");
        asking.finish();
    }
}

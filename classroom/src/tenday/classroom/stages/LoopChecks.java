package tenday.classroom.stages;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.text.Text;

/** Day 1. */
final class LoopChecks {
    static final List<Check> ALL = List.of(
            LoopChecks::sendsARequest,
            LoopChecks::runsATool,
            LoopChecks::loops,
            LoopChecks::feedsFailureBack,
            LoopChecks::limitsWhatTheModelSees,
            LoopChecks::showsARefusal,
            AskingChecks::asksFirst,
            ReplyChecks::takesOnlyAWholeReply);

    private static final String THOUGHT = "The list is in teas.txt.";

    private LoopChecks() {}

    private static void sendsARequest(StageRun stage) throws StageFailure, IOException, InterruptedException {
        String task = "Say \"hello\",\nand nothing else.";
        Dialogue agent = stage.startOn(task);
        StageModel.Incoming first = agent.incoming("a request to the model");
        agent.expect(
                first.contentType().startsWith("application/json"),
                "the header Content-Type: application/json",
                header(first.contentType()));
        agent.expect(
                first.authorization().equals("Bearer " + StageRun.KEY),
                "the header Authorization: Bearer " + StageRun.KEY + ", from AGENT_API_KEY",
                header(first.authorization()));
        JsonNode model = first.request().body().path("model");
        agent.expect(
                model.asText().equals(StageRun.MODEL),
                "\"model\": \"" + StageRun.MODEL + "\", from AGENT_MODEL",
                model.isMissingNode() ? "no \"model\"" : model.toString());
        agent.expect(
                first.request().says("user", task),
                "a user message with the task, which is the last argument",
                Text.shorten(first.request().messages().toString(), 400));
        agent.finish();
    }

    private static String header(String value) {
        return value.isEmpty() ? "no such header" : ChatReply.quoted(value);
    }

    private static void runsATool(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("teas.txt", "sencha\nassam\noolong\n");
        Dialogue agent = stage.start();
        agent.expectTool("bash", "command");
        ChatCall call = agent.newCommand("grep sen teas.txt | tr a-z A-Z");
        agent.reply(ChatReply.calls("", List.of(call)).with("reasoning_content", new TextNode(THOUGHT)));
        agent.expectIn(agent.resultOf(call), "SENCHA", "what the command prints in the current folder");
        agent.expect(
                agent.request().messages().stream()
                        .anyMatch(message ->
                                message.path("reasoning_content").asText().equals(THOUGHT)),
                "the model's message back as it came, with its reasoning_content",
                "step 2 lacks that field");
        agent.expect(
                agent.request().says("user", StageRun.TASK),
                "the task again, since the model remembers nothing",
                "step 2 lacks it. " + Dialogue.rolesOf(agent.request()));
        agent.finish();
    }

    private static void loops(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        List<ChatCall> two = List.of(agent.newCommand("echo $((6 * 7)) > n.txt"), agent.newCommand("cat n.txt"));
        agent.reply(ChatReply.calls("I will write the number, and then read it.", two));
        agent.expectIn(agent.resultOf(two.get(1)), "42", "what the first call wrote, since calls run in order");
        for (int number = 1; number <= 3; number++) {
            agent.expectIn(agent.bash("echo $((" + number + " + 500))"), "50" + number, "what the command prints");
        }
        agent.expect(
                agent.request().resultOf(two.get(0).id()).isPresent(),
                "every earlier message in every request, since that list is the model's only memory",
                "step " + agent.step() + " has lost the first result. " + Dialogue.rolesOf(agent.request()));
        agent.finish();

        Dialogue endless = stage.start();
        while (endless.asksAgain()) {
            endless.expect(
                    endless.step() <= 100,
                    "the agent to give up after at most 100 steps",
                    "step 101. Nothing stops a model that never answers");
            endless.reply(ChatReply.calls("", List.of(endless.newCommand("echo round " + endless.step()))));
        }
        endless.expectExit(3, "it stopped at its limit");
    }

    private static void feedsFailureBack(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("brew.sh", "echo 'no water' >&2\nexit 57\n");
        Dialogue agent = stage.start();
        String result = agent.bash("bash brew.sh");
        agent.expectIn(result, "no water", "the command's standard error");
        agent.expectIn(result, "57", "its exit code");
        agent.expect(
                !agent.bash("true").equals(agent.bash("false")),
                "two different results, since one command succeeded and the other failed",
                "they are the same");
        agent.expectIn(agent.bash("pythonn --version"), "pythonn", "bash's complaint about");
        agent.finish();
    }

    private static void limitsWhatTheModelSees(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("short.txt", numberedLines(440));
        stage.write("long.txt", numberedLines(50_000));
        stage.write("show.sh", "echo \"[$AGENT_API_KEY$GITHUB_TOKEN$DATABASE_URL]\"\n");
        stage.set("GITHUB_TOKEN", "not-a-real-token");
        stage.set("DATABASE_URL", "not-a-real-address");
        stage.standIn("brew-tea", "echo brewing");
        Dialogue agent = stage.start();
        String whole = agent.bash("cat short.txt");
        agent.expectIn(whole, numberedLines(440).strip(), "all of a short output");
        String cut = agent.bash("cat long.txt && touch ended.txt");
        expectCapped(agent, cut);
        stage.expectFile("ended.txt", "", "a command runs to its end, however much it prints");
        agent.expect(
                besidesTheLines(cut).length() > besidesTheLines(whole).length() + 2,
                "a note that the output is cut",
                "the model cannot tell this result from a whole one");
        String result = agent.bash("bash show.sh");
        agent.expect(
                result.contains("[]"),
                "AGENT_API_KEY, GITHUB_TOKEN and DATABASE_URL not to be set for a command, so that show.sh prints []",
                "the result is " + ChatReply.quoted(result));
        agent.expectIn(agent.bash("brew-tea"), "brewing", "what a program on PATH prints");
        agent.finish();
    }

    static String numberedLines(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> "line " + number + "\n")
                .collect(joining());
    }

    static void expectCapped(Dialogue agent, String result) throws StageFailure {
        agent.expect(
                result.length() <= 50_000,
                "a result of at most 40,000 characters and a note, since it is sent again at every step",
                "it has " + Text.count(result.length(), "character"));
        agent.expect(result.contains("line "), "a part of the long text", "the result is " + ChatReply.quoted(result));
    }

    private static void showsARefusal(StageRun stage) throws StageFailure, IOException, InterruptedException {
        String words = "This key was revoked on Tuesday.";
        Dialogue agent = stage.start();
        agent.reply(ChatReply.error(401, "invalid_api_key", words));
        agent.expectExit(1, "the provider refused, and asking again cannot help");
        agent.expect(
                agent.process().err().contains(words),
                "the provider's own words on standard error",
                "they are not there");
        agent.expectNoAnswer("that is for answers");

        stage.set("AGENT_MODEL", "");
        stage.start().expectExit(2, "AGENT_MODEL is empty");
    }

    private static String besidesTheLines(String result) {
        return result.replaceAll("[line\\d\\s]", "");
    }
}

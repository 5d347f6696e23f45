package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.chat.Content;
import tenday.console.Console;
import tenday.text.Json;
import tenday.text.Text;

/** The demos of the extras that change what the model gets. The scripted model acts only on what is in its request. */
final class ToolDemos {
    private ToolDemos() {}

    static String call(Dialogue agent, Console console, String tool, Object... arguments)
            throws StageFailure, InterruptedException {
        ChatCall call = agent.newCall(tool, arguments);
        console.call(tool, Json.parse(call.arguments()));
        String result = agent.call(call);
        console.result(result);
        return result;
    }

    private static boolean offers(Dialogue agent, String tool) throws StageFailure, InterruptedException {
        return agent.request().toolNames().contains(tool);
    }

    private static void answer(Dialogue agent, Console console, String text) throws StageFailure, InterruptedException {
        console.model(text);
        agent.finishWith(ChatReply.answer(text), text);
    }

    private static String manualOf(String topic) {
        return "The manual on " + topic + ". " + "Here is one more rule of the house. ".repeat(200);
    }

    static String skills(StageRun stage, Console console) throws StageFailure, IOException, InterruptedException {
        List<String> topics =
                List.of("labels", "brewing", "packing", "refunds", "ordering", "cleaning", "tasting", "accounts");
        for (String topic : topics) {
            stage.write(
                    "../home/skills/" + topic + "/SKILL.md",
                    SkillChecks.skill(topic, "For any task about " + topic + ".", manualOf(topic)));
        }
        String task = "Write a label for the new oolong.";
        console.user(task);
        Dialogue agent = stage.startOn(task);
        boolean hasSkills = offers(agent, "skill");
        if (hasSkills) {
            tellManuals(agent, topics, console);
            console.call("skill", Json.object().put("name", "labels"));
            agent.call("skill", "name", "labels");
        } else {
            console.aside("note", "This agent has no skills, so the shop's eight manuals go into AGENTS.md.");
            stage.write(
                    "AGENTS.md",
                    String.join("\n", topics.stream().map(ToolDemos::manualOf).toList()));
            agent = stage.startOn(task);
        }
        tellManuals(agent, topics, console);
        call(agent, console, "bash", "command", "echo 'Oolong, spring harvest' > label.txt");
        long sent = tellManuals(agent, topics, console);
        answer(agent, console, "The label is in label.txt.");
        return sent == 1 ? "" : "The task needed one manual, and each step paid for " + sent + ".";
    }

    private static long tellManuals(Dialogue agent, List<String> topics, Console console)
            throws StageFailure, InterruptedException {
        ChatRequest request = agent.request();
        long sent = topics.stream()
                .filter(topic -> request.says("The manual on " + topic))
                .count();
        console.aside(
                "step " + agent.step(),
                String.format(
                        Locale.ROOT,
                        "sent %d of the 8 manuals, and under %,d tokens in all",
                        sent,
                        (request.tokens() / 1000 + 1) * 1000));
        return sent;
    }

    static String planning(StageRun stage, Console console) throws StageFailure, IOException, InterruptedException {
        List<String> files = List.of("menu.txt", "till.txt", "sign.txt");
        for (String file : files) {
            stage.write(file, "Sencha 3.00\n");
        }
        String task = "Sencha now costs 3.50. Change it everywhere.";
        console.user(task);
        Dialogue agent = stage.startOn(task);
        call(agent, console, "bash", "command", "grep -l Sencha *.txt");
        boolean hasAList = offers(agent, "todo");
        if (hasAList) {
            tick(agent, console, files, 0);
        }
        for (String file : files.subList(0, 2)) {
            call(agent, console, "bash", "command", "echo Sencha 3.50 > " + file);
        }
        if (hasAList) {
            tick(agent, console, files, 2);
        }
        console.model("The price is changed everywhere.");
        agent.reply(ChatReply.answer("The price is changed everywhere."));
        if (!agent.asksAgain()) {
            return "sign.txt still says " + stage.read("sign.txt").strip() + ".";
        }
        List<JsonNode> messages = agent.request().messages();
        console.aside("harness", Content.text(messages.get(messages.size() - 1)).replace("\n\n", "\n"));
        call(agent, console, "bash", "command", "echo Sencha 3.50 > sign.txt");
        tick(agent, console, files, 3);
        answer(agent, console, "Now it is.");
        return "";
    }

    private static void tick(Dialogue agent, Console console, List<String> items, int done)
            throws StageFailure, InterruptedException {
        console.call("todo", Json.object());
        console.result(agent.call(PlanningChecks.todo(agent, items, done)));
    }

    static String memory(StageRun stage, Console console) throws StageFailure, IOException, InterruptedException {
        String note = "Run the tests with TZ=UTC.";
        stage.write(
                "test.sh",
                "[ \"$TZ\" = UTC ] && echo '12 passed' || { echo 'Opening hours are off by one. Wrong time zone?'; exit 1; }\n");
        stage.write("../home/settings.json", MemoryChecks.ALLOWED);
        boolean knows = false;
        for (String day : List.of("Monday", "Tuesday")) {
            console.user("Run the tests. (" + day + ", in a new conversation)");
            Dialogue agent = stage.startOn("Run the tests.");
            knows = agent.request().says(note);
            if (!knows) {
                call(agent, console, "bash", "command", "sh test.sh");
            }
            call(agent, console, "bash", "command", "TZ=UTC sh test.sh");
            if (!knows && offers(agent, "remember")) {
                call(agent, console, "remember", "note", note);
            }
            answer(agent, console, "They pass.");
        }
        return knows ? "" : "On Tuesday the model made Monday's mistake again.";
    }

    static String parallel(StageRun stage, Console console) throws StageFailure, IOException, InterruptedException {
        String task = "Which of the five tills has a fault?";
        console.user(task);
        Dialogue agent = stage.startOn(task);
        List<ChatCall> calls = IntStream.rangeClosed(1, 5)
                .mapToObj(till -> ParallelChecks.reader(agent, "Read the log of till " + till + "."))
                .toList();
        console.model("starts five read-only subagents, one for each till's log");
        agent.reply(ChatReply.calls("", calls));
        int waits = 0;
        for (int answered = 0; answered < calls.size(); waits++) {
            List<StageModel.Incoming> together = new ArrayList<>(List.of(agent.setAside("a subagent's request")));
            while (answered + together.size() < calls.size()
                    && agent.asksWithin(Duration.ofMillis(waits == 0 ? 3_000 : 100))) {
                together.add(agent.setAside(""));
            }
            console.aside("wait " + (waits + 1), "the model works on " + Text.count(together.size(), "request"));
            together.forEach(incoming ->
                    agent.reply(incoming, ChatReply.answer(incoming.request().says("till 3") ? "Jammed." : "Fine.")));
            answered += together.size();
        }
        agent.expectIn(agent.resultOf(calls.get(2)), "Jammed.", "the third subagent's report");
        answer(agent, console, "Till 3 is jammed.");
        return waits < calls.size() ? "" : "The user sat through " + waits + " waits, where one would do.";
    }
}

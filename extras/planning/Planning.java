//JAVA 17+
//SOURCES ../../day10-full-harness/TinyAgent.java

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The model keeps a list of what is left to do. With --plan, it first says what it would do, and changes nothing. */
public class Planning extends TinyAgent {
    final TodoList todo = new TodoList(this);
    final boolean plansFirst;

    Planning(Options options, User user, boolean plansFirst) throws IOException, InterruptedException {
        super(options, new Provider(), user);
        this.plansFirst = plansFirst;
    }

    /** Compaction keeps this text word for word. */
    @Override
    String recentTasks() {
        return super.recentTasks() + todo.inWords();
    }

    @Override
    Optional<String> step() throws IOException, InterruptedException {
        return super.step().filter(answer -> todo.acceptsAnAnswer());
    }

    @Override
    String turn(String text) throws IOException, InterruptedException {
        todo.reminded = true; // The user may have dropped the task of an earlier turn's list.
        return super.turn(text);
    }

    /** The tool does nothing in the world. Its use is that we hold the list, and the model does not have to. */
    static class TodoList {
        record Item(String text, boolean done) {}

        final TinyAgent agent;
        List<Item> items = List.of();
        boolean reminded;

        TodoList(TinyAgent agent) {
            this.agent = agent;
            agent.add(new Tool(
                    "todo",
                    Access.FREE,
                    this::replace,
                    "For a task of several parts, keep a list. Send all of it each time.",
                    """
                    {"type": "object", "required": ["items"], "properties": {
                      "items": {"type": "array", "items": {"type": "object", "required": ["text", "done"],
                        "properties": {"text": {"type": "string"}, "done": {"type": "boolean"}}}}}}"""));
        }

        /** A wrong list leaves the old one as it is. */
        String replace(Call call) {
            JsonNode given = call.arguments().path("items");
            boolean wellFormed = given.isArray()
                    && given.valueStream()
                            .allMatch(item -> item.path("text").isTextual()
                                    && item.path("done").isBoolean());
            if (!wellFormed || given.toString().length() > 4000) {
                throw new ToolFailure("Send items: a short list, each with a text, and done as true or false.");
            }
            items = given.valueStream()
                    .map(item ->
                            new Item(item.get("text").asText(), item.get("done").asBoolean()))
                    .toList();
            reminded = false;
            agent.user.tell(inWords().strip());
            return inWords().strip();
        }

        String inWords() {
            return items.isEmpty()
                    ? ""
                    : items.stream()
                            .map(item -> (item.done() ? "[x] " : "[ ] ") + item.text())
                            .collect(joining("\n", "\n\nThe todo list:\n", ""));
        }

        /** It objects only once to each list, because the model may have a good reason to stop. */
        boolean acceptsAnAnswer() {
            if (reminded || items.stream().allMatch(Item::done)) {
                return true;
            }
            reminded = true;
            agent.user.tell("The answer is sent back, because some items are open.");
            agent.messages.add(message("user", "Some items are open. Do them, or say why not." + inWords()));
            return false;
        }
    }

    /** The planner is day 7's read-only subagent. So it is the mode that keeps it from acting, and not these words. */
    @Override
    String runAndVerify(String task) throws IOException, InterruptedException {
        if (!plansFirst) {
            return super.runAndVerify(task);
        }
        String request = "Change nothing yet. Look around, and answer with a numbered plan for this task:\n";
        String plan = new TinyAgent(this, Mode.READ_ONLY).run(request + recentTasksWith(task));
        if (System.console() == null) { // Nobody is there to agree, so the plan is the answer.
            return plan;
        }
        user.tell(plan);
        if (!user.allows(new Call("", "this plan", JSON.missingNode()))) {
            earlierTasks.add("I turned down this plan:\n" + plan);
            return "Nothing was changed.";
        }
        return super.runAndVerify(task + "\n\nI have agreed to this plan:\n" + plan);
    }

    /** The planner sees nothing else of the conversation. */
    String recentTasksWith(String next) {
        task = next;
        return recentTasks();
    }

    public static void main(String[] args) throws InterruptedException {
        List<String> words = new ArrayList<>(List.of(args));
        boolean plansFirst = words.remove("--plan");
        System.exit(launch(words.toArray(String[]::new), (options, user) -> new Planning(options, user, plansFirst)));
    }
}

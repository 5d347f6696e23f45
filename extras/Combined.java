//JAVA 17+
//SOURCES streaming/Streaming.java steering/Steering.java skills/Skills.java mcp/Mcp.java
//SOURCES planning/Planning.java memory/Memory.java parallel/Parallel.java

import java.io.IOException;
import java.util.Optional;

/** Seven extras in one agent. Each brings its object, and the lines that its own file adds to our methods. */
public class Combined extends Steering {
    final Skills.Library skills = new Skills.Library(this);
    final Planning.TodoList todo = new Planning.TodoList(this);
    final Memory.Notes notes = new Memory.Notes(this);
    final Parallel.Batches batches;

    Combined(Options options, Parallel.OneAtATime model, User user) throws IOException, InterruptedException {
        super(options, model, new Keyboard(user));
        batches = new Parallel.Batches(this, model);
        Mcp.addServers(this);
    }

    @Override
    String systemPrompt() throws IOException {
        return super.systemPrompt() + notes.inWords();
    }

    @Override
    String recentTasks() {
        return super.recentTasks() + skills.loadedSkills() + todo.inWords();
    }

    @Override
    Optional<String> step() throws IOException, InterruptedException {
        return super.step().filter(answer -> todo.acceptsAnAnswer());
    }

    @Override
    String turn(String text) throws IOException, InterruptedException {
        todo.reminded = true;
        return super.turn(text);
    }

    @Override
    String resultOf(Call call) throws InterruptedException {
        return batches.resultOf(call, super::resultOf);
    }

    /** Subagents that overlap do not stream, or their words would be jumbled on the screen. */
    static Combined of(Options options) throws IOException, InterruptedException {
        Streaming.Screen screen = new Streaming.Screen();
        Model streaming = new Streaming.StreamingProvider(screen);
        Model silent = new Provider();
        Thread parent = Thread.currentThread();
        Model model =
                (messages, tools) -> (Thread.currentThread().equals(parent) ? streaming : silent).ask(messages, tools);
        return new Combined(options, new Parallel.OneAtATime(model), screen);
    }

    public static void main(String[] args) throws InterruptedException {
        System.exit(launch(args, (options, user) -> of(options)));
    }
}

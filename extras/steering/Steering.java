//JAVA 17+
//SOURCES ../../day10-full-harness/TinyAgent.java
// Java has no public way to catch Ctrl-C and go on. This option spares us the warning that says so.
//COMPILE_OPTIONS -XDignore.symbol.file

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import sun.misc.Signal;

/** The user can speak in the middle of a turn, and can end one without ending the program. */
public class Steering extends TinyAgent {
    final Keyboard keyboard;
    String added = ""; // What the user has said since this turn began.

    Steering(Options options, Model model, Keyboard keyboard) throws IOException, InterruptedException {
        super(options, model, keyboard);
        this.keyboard = keyboard;
    }

    /** Between two steps every call has its result, so only there is room for a new message. */
    @Override
    Optional<String> step() throws IOException, InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        String news = keyboard.takeWhatWasTyped();
        if (!news.isEmpty()) {
            messages.add(message("assistant", "I am listening.")); // Some servers insist that we take turns.
            messages.add(message("user", news.strip()));
            task += news; // So it outlives compaction.
            added += news;
            progress.forget();
            window.forgetCount();
        }
        return super.step();
    }

    /** After a failed check, day 8 starts afresh. The user's words must not be lost with the try. */
    @Override
    String run(String task) throws IOException, InterruptedException {
        return super.run(task + added);
    }

    /** Ctrl-C interrupts this thread. Whatever it is waiting for, a reply or a command, throws. */
    void takeTurn(String text) throws IOException {
        added = "";
        try {
            user.answer(turn(text));
        } catch (InterruptedException ctrlC) {
            giveOpenCallsAResult();
            save();
            earlierTasks.add(text);
            String unsent = keyboard.takeWhatWasTyped(); // It would start a turn at once.
            user.tell(
                    "\nStopped. Say what you want instead." + (unsent.isEmpty() ? "" : " This was not sent:" + unsent));
        }
        added.strip().lines().forEach(earlierTasks::add);
    }

    /** A provider refuses every later request if one call has no result. */
    void giveOpenCallsAResult() {
        List<ObjectNode> step = latestStep(); // The reply, and the results that it has so far.
        if (step.isEmpty()) {
            return;
        }
        for (JsonNode call : step.get(0)
                .path("tool_calls")
                .valueStream()
                .skip(step.size() - 1L)
                .toList()) {
            String result = "Error: The user stopped the turn. This call has run in part, or not at all.";
            messages.add(
                    message("tool", result).put("tool_call_id", call.path("id").asText()));
        }
    }

    /** Ctrl-C reaches a running command too, which may end just before we hear of it. The next must not start. */
    @Override
    String execute(Call call) throws IOException, InterruptedException {
        Thread.sleep(50);
        return super.execute(call);
    }

    @Override
    void chat() throws IOException, InterruptedException {
        if (System.console() == null) { // From a pipe, all lines come at once, and each is a turn.
            super.chat();
            return;
        }
        Thread loop = Thread.currentThread();
        Signal.handle(new Signal("INT"), signal -> loop.interrupt());
        keyboard.listen();
        user.tell("Type a task, and more whenever you like. Ctrl-C ends a turn, and Ctrl-D quits.");
        for (String line = keyboard.nextTask(); !line.equals(Keyboard.END); line = keyboard.nextTask()) {
            takeTurn(line);
        }
    }

    /** One thread reads all that is typed. A line is an answer only if a question was waiting for it. */
    static class Keyboard extends User {
        static final String END = "\4"; // Ctrl-D.

        final User plain;
        final BlockingQueue<String> typed = new LinkedBlockingQueue<>();
        volatile CompletableFuture<String> question = CompletableFuture.completedFuture("");
        volatile boolean listening;

        Keyboard(User plain) {
            this.plain = plain;
        }

        void listen() {
            listening = true;
            new Thread(() -> {
                        new BufferedReader(new InputStreamReader(System.in, UTF_8))
                                .lines()
                                .forEach(this::hear);
                        listening = false;
                        question.complete("");
                        typed.add(END);
                    })
                    .start();
        }

        /** Any answer but yes is a no. If it has more to say, the model hears that. */
        void hear(String line) {
            boolean onlyAnAnswer = question.complete(line) && line.matches("(?i)y|yes|n|no");
            if (!onlyAnAnswer && !line.isBlank()) {
                typed.add(line);
            }
        }

        @Override
        boolean allows(Call call) {
            question = new CompletableFuture<>();
            if (!listening) {
                return plain.allows(call);
            }
            tell("Allow " + call.toString().replaceAll("\\p{C}", "?") + "? [y/N, or say what you want]");
            try {
                return question.get().matches("(?i)y|yes");
            } catch (InterruptedException | ExecutionException ctrlC) {
                question.complete("");
                Thread.currentThread().interrupt(); // So that the turn ends at its next wait.
                return false;
            }
        }

        String takeWhatWasTyped() {
            StringBuilder lines = new StringBuilder();
            while (!typed.isEmpty() && !END.equals(typed.peek())) {
                lines.append("\n").append(typed.remove());
            }
            return lines.toString();
        }

        /** With no turn to end, Ctrl-C quits. */
        String nextTask() {
            System.err.print("you: ");
            try {
                return typed.take();
            } catch (InterruptedException ctrlC) {
                return END;
            }
        }

        @Override
        void answer(String text) {
            plain.answer(text);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        System.exit(launch(args, (options, user) -> new Steering(options, new Provider(), new Keyboard(user))));
    }
}

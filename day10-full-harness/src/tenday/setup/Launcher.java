package tenday.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tenday.console.Console;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Protocol;

/**
 * Chooses between a demo and a live run, and turns its ending into an exit code.
 *
 * @param defaultDemo the scenario to play when none is named; its folder says which day this is
 */
public record Launcher(String defaultDemo, Map<String, String> environment) {
    /** A program that starts an agent names a file in this variable, to which the ending is added as a line of JSON. - is standard output. */
    public static final String ENDING_FILE = "TENDAY_ENDING_FILE";

    /** What a day adds: everything between the task and the ending. */
    public interface Day {
        Ending run(Session session) throws Stop, IOException, InterruptedException;

        default void report(Ending ending, Console console) {
            console.ending(ending);
        }

        /** A scenario's options. A day takes those that it has, unless the user gave them too. */
        default void adopt(Map<String, String> options) throws Stop {}

        /** How to run live, given these words as the task. With nothing, the demo plays. */
        default Optional<Live> live(List<String> words, Map<String, String> environment)
                throws Stop, IOException, InterruptedException {
            return (words.isEmpty() ? impliedTask(environment).map(Live::implied) : Optional.of(Live.of(words)))
                    .map(live -> live.with(protocols(), isGuarded()));
        }

        /**
         * Kept for earlier programs.
         *
         * @deprecated Override {@link #live}.
         */
        @Deprecated
        default Optional<String> impliedTask(Map<String, String> environment)
                throws Stop, IOException, InterruptedException {
            return Optional.empty();
        }

        /**
         * Kept for earlier programs.
         *
         * @deprecated Override {@link #live}.
         */
        @Deprecated
        default List<Protocol> protocols() {
            return List.of(Protocol.OPENAI);
        }

        /**
         * Kept for earlier programs.
         *
         * @deprecated Override {@link #live}.
         */
        @Deprecated
        default boolean isGuarded() {
            return false;
        }
    }

    public static int launch(String defaultDemo, String[] args, Map<String, String> environment, Day day) {
        Console console = Console.standard(environment);
        if (args.length > 0 && List.of("--help", "-h").contains(args[0])) {
            console.output(Invocation.HELP);
            return 0;
        }
        try {
            return new Launcher(defaultDemo, environment).launch(Invocation.parse(List.of(args)), day);
        } catch (Stop stop) {
            console.stopped(stop.ending());
            return stop.ending().exitCode();
        }
    }

    public int launch(Invocation invocation, Day day) {
        Console console = Console.standard(environment);
        return console.exitCodeAfterOutput(launch(invocation, day, console));
    }

    private int launch(Invocation invocation, Day day, Console console) {
        try (CtrlC ignored = new CtrlC()) {
            try {
                if (invocation.demo() != null && !invocation.words().isEmpty()) {
                    throw Stop.usage("A demo has its own task. Give --demo or a task, not both.");
                }
                Optional<Live> live =
                        invocation.demo() == null ? day.live(invocation.words(), environment) : Optional.empty();
                if (live.isPresent()) {
                    return live.get().run(this, day, console);
                }
                String name = requireNonNullElse(invocation.demo(), "");
                return new Demo(name.isEmpty() ? defaultDemo : name).play(this, day, console);
            } catch (Stop stop) {
                return report(stop.ending(), day, console);
            } catch (IOException e) {
                return report(Ending.usage("Cannot start: " + e.getMessage()), day, console);
            } catch (InterruptedException e) {
                return report(Ending.interrupted(), day, console);
            } catch (OutOfMemoryError e) { // What filled the heap is out of reach by now, so there is room to say so.
                return report(Ending.outOfMemory(), day, console);
            }
        }
    }

    static Ending run(Day day, Session session) {
        if (session.interaction() != Session.Interaction.CONVERSATION) {
            session.console().user(session.task());
        }
        try {
            return day.run(session);
        } catch (Stop stop) {
            return stop.ending();
        } catch (InterruptedException e) {
            return Ending.interrupted();
        } catch (IOException e) {
            return Thread.interrupted() ? Ending.interrupted() : Ending.ioError(e);
        }
    }

    int report(Ending ending, Day day, Console console) {
        day.report(ending, console);
        String file = environment.get(ENDING_FILE);
        if (file != null) {
            byte[] line = (console.out().keys().hide(ending.toJson().toString()) + "\n").getBytes(UTF_8);
            try (OutputStream out = file.equals("-") ? null : new FileOutputStream(file, true)) {
                requireNonNullElse(out, console.out().stream()).write(line);
            } catch (IOException e) {
                console.notice("warning", ENDING_FILE + " could not be written: " + e.getMessage());
            }
        }
        return ending.exitCode();
    }
}

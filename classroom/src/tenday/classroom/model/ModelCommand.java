package tenday.classroom.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tenday.console.Console;
import tenday.days.Checkout;

/** Course.java model. */
@Command(name = "model", description = "Be the model: a server for any agent, whose replies you write.")
public final class ModelCommand implements Callable<Integer> {
    private final Console console;
    private final Callable<Checkout> course;
    private final WaitingRequests requests = new WaitingRequests();
    private volatile String latestWarning = "";

    @Option(names = "--port", paramLabel = "N", description = "On 127.0.0.1. Default: any that is free.")
    int port;

    @Option(
            names = "--terminal",
            description =
                    "Reply on standard input, not on a page. A line NAME {JSON} is a call, and any other the answer.")
    boolean terminal;

    @Option(
            names = "--save",
            paramLabel = "DIR",
            description = "Keep the latest run in this new folder, as a scripted scenario.")
    @Nullable
    Path save;

    public ModelCommand(Console console, Callable<Checkout> course) {
        this.console = console;
        this.course = course;
    }

    @Override
    public Integer call() throws Exception {
        Optional<SavedScenario> saved = save == null ? Optional.empty() : Optional.of(SavedScenario.inNewFolder(save));
        Runnable afterEachReply = () -> saved.ifPresent(this::keep);
        try (ModelServer server = new ModelServer(port, requests, this::warn)) {
            if (!terminal) {
                new ModelPage(requests, course.call(), afterEachReply).addTo(server, () -> latestWarning);
            }
            console.remark(
                    "You are the model. In another terminal, set these and give an agent a task. What you call, it really runs.\n");
            console.output("export AGENT_BASE_URL=" + server.address() + "/v1\nexport AGENT_MODEL=you");
            if (terminal) {
                console.remark("\nWaiting for a request. Ctrl-C quits.");
                new TerminalModel(requests, console, afterEachReply).play(System.in);
                console.remark("\nStandard input has ended, so the model stops.");
            } else {
                console.remark("\nReply on the page at " + server.address() + "/\nCtrl-C quits.");
                Thread.currentThread().join();
            }
        }
        return 0;
    }

    private void keep(SavedScenario scenario) {
        try {
            if (!requests.latestRun().steps().isEmpty()) {
                scenario.write(requests.latestRun());
            }
            if (requests.hasEnded()) {
                console.remark(scenario.howToPlay());
            }
        } catch (IOException e) {
            warn("The run could not be saved: " + e);
        }
    }

    private void warn(String text) {
        latestWarning = text;
        console.notice("note", text);
    }
}

package tenday.launch;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tenday.console.Console;
import tenday.days.AgentProgram;
import tenday.days.Day;
import tenday.http.HttpProxy;
import tenday.options.CommandWords;
import tenday.process.JavaCommand;
import tenday.process.ProcessTree;
import tenday.process.Processes;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.settings.Target;

/** A one-file agent against a real model, in the user's terminal. It is told the user's settings in the few that it reads. */
record LiveRun(Path workspace, Settings settings, Target target, Map<String, String> environment, Console console) {
    private static final String PATH = "/chat/completions";

    static LiveRun prepare(Map<String, String> environment, Console plain) throws Stop, IOException {
        Path workspace = CommandWords.workspace();
        Settings settings = Settings.load(environment, workspace);
        Console console = plain.hiding(settings.keys());
        Target target = Target.from(settings, warning -> console.notice("warning", warning));
        if (!target.extraHeaders().isEmpty()) {
            throw onlyTheHarness("send AGENT_EXTRA_HEADERS");
        } else if (target.url().getQuery() != null) {
            throw onlyTheHarness("take an AGENT_BASE_URL with a ? in it");
        }
        return new LiveRun(workspace, settings, target, environment, console);
    }

    private static Stop onlyTheHarness(String what) {
        return Stop.usage(
                "A one-file agent cannot " + what + ". Do without that, or use day10-full-harness/Agent.java.");
    }

    /** Returns the agent's exit code. */
    int run(JavaCommand agent, DayArguments given, Day day) throws Stop, IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(AgentProgram.arguments(given.options()));
        arguments.add(task(given.words()));
        var builder = new ProcessBuilder(agent.withOptions(proxyOptions()).with(arguments)).inheritIO();
        new Processes(workspace, environment, settings.keys()).setEnvironmentOf(builder);
        builder.environment().putAll(contract());
        if (isUnguarded(day, given.options())) {
            console.notice("warning", "The model's commands will run unguarded, as you, in " + workspace + ".");
        }
        console.title("Live: " + target);
        ProcessTree tree = new ProcessTree(builder);
        try {
            return tree.root().waitFor();
        } finally {
            tree.kill();
        }
    }

    private boolean isUnguarded(Day day, Map<String, String> options) throws Stop {
        boolean sandboxed = day.option("--sandbox").isPresent() && !"off".equals(options.get("--sandbox"));
        return options.getOrDefault("--mode", settings.mode().orElse("ask")).equals("auto") && !sandboxed;
    }

    private static String task(List<String> words) throws Stop, IOException {
        String task = CommandWords.task(words, System.in);
        if (!Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode(task)) {
            throw Stop.usage("This locale would garble the task on its way to TinyAgent.java. Set LC_ALL=C.UTF-8.");
        }
        return task;
    }

    private Map<String, String> contract() throws Stop, IOException {
        String url = target.url().toString();
        Map<String, String> variables = new HashMap<>();
        variables.put("AGENT_BASE_URL", url.substring(0, url.length() - PATH.length()));
        variables.put("AGENT_MODEL", target.model());
        variables.put("AGENT_API_KEY", requireNonNullElse(target.key(), ""));
        variables.put("AGENT_HOME", Settings.home(environment).toString());
        variables.put("AGENT_MODE", settings.mode().orElse("ask"));
        variables.put("AGENT_EXTRA_BODY", extraBody());
        settings.positiveInt("AGENT_CONTEXT_WINDOW")
                .ifPresent(tokens -> variables.put("AGENT_CONTEXT_WINDOW", tokens.toString()));
        return variables;
    }

    /** The user's fields, and any that the model needs before it takes tools. In ASCII, so that no locale garbles it. */
    private String extraBody() throws IOException {
        return new ObjectMapper()
                .writer()
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .writeValueAsString(target.fields().without("model"));
    }

    /** Java does not read HTTPS_PROXY, but it has options of its own for that. */
    private List<String> proxyOptions() throws Stop {
        Optional<HttpProxy> proxy = HttpProxy.forUrl(target.url(), environment);
        if (proxy.isEmpty()) {
            return List.of();
        } else if (proxy.get().authorization() != null) {
            throw onlyTheHarness("log in to a proxy");
        }
        String option = "-D" + target.url().getScheme().toLowerCase(Locale.ROOT) + ".proxy";
        InetSocketAddress address = proxy.get().address();
        return List.of(option + "Host=" + address.getHostString(), option + "Port=" + address.getPort());
    }
}

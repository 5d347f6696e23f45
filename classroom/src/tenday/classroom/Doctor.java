package tenday.classroom;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import tenday.console.Console;
import tenday.console.Screen.Style;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.isolation.Backend;
import tenday.isolation.SelfTest;
import tenday.process.Platform;
import tenday.process.Processes;
import tenday.process.Program;
import tenday.run.Stop;
import tenday.settings.Protocol;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.text.Json;
import tenday.text.Keys;

/** Checks the machine. Only what would block the offline course is a failure; the rest is a note. */
public final class Doctor {
    private final Checkout checkout;
    private final Map<String, String> environment;
    private final Console console;
    private final Processes processes;
    private boolean healthy = true;

    public Doctor(Checkout checkout, Map<String, String> environment, Console console) {
        this.checkout = checkout;
        this.environment = environment;
        this.console = console;
        processes = new Processes(checkout.root(), environment, Keys.NONE);
    }

    public boolean examine() throws InterruptedException {
        if (ToolProvider.getSystemJavaCompiler() == null) {
            fail("JDK", "This Java has no compiler. Install a JDK, 17 or later, and point JAVA_HOME at it.");
        } else {
            ok("JDK", Runtime.version() + " in " + System.getProperty("java.home"));
        }
        try {
            ok("shell", processes.bash().command().get(0));
        } catch (Stop missing) {
            fail("shell", missing.ending().text());
        }
        version(Platform.isWindows() ? "mvn.cmd" : "mvn")
                .ifPresentOrElse(
                        found -> ok("Maven", found),
                        () -> fail(
                                "Maven",
                                "The tests need mvn on PATH. Install Maven: apt install maven, or brew install maven."));
        version("git")
                .ifPresentOrElse(
                        found -> ok("git", found),
                        () -> note("git", "Not found. Only the day tags need it. Install git."));
        sandbox();
        settings();
        console.output(
                healthy ? "\nThe offline course will run here." : "\nMend what is marked FAIL, then run this again.");
        return healthy;
    }

    private Optional<String> version(String program) {
        try {
            return attempt(program, "--version")
                    .filter(ran -> ran.exitCode() == 0)
                    .flatMap(ran ->
                            ran.out().replaceAll("\033\\[[0-9;]*m", "").lines().findFirst());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    private Optional<Program.Ran> attempt(String program, String... arguments) throws InterruptedException {
        Optional<Path> found = processes.find(program).or(() -> processes.find(program + ".exe"));
        try {
            return found.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Program(
                                    checkout.root(),
                                    Stream.concat(Stream.of(found.get().toString()), Stream.of(arguments))
                                            .toList())
                            .within(Duration.ofSeconds(30))
                            .run());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private void sandbox() throws InterruptedException {
        String without =
                "\nWithout it, most of day 9's stages are skipped, and --mode auto and grade need --sandbox off.";
        try {
            Backend usual = Backend.usual(processes);
            SelfTest.verdict(usual, processes, false)
                    .ifPresentOrElse(
                            fault -> note("sandbox", fault + without), () -> ok("sandbox", usual.name() + " works"));
        } catch (Stop | IOException e) {
            note("sandbox", "It could not be tried. " + e.getMessage() + without);
        }
    }

    private void settings() {
        try {
            Settings settings = Settings.load(environment, Path.of("").toAbsolutePath());
            settings.describe().forEach(line -> ok("setting", line));
            if (Target.isConfigured(settings)) {
                // Any protocol's name will do here. The agent says if it does not speak it.
                Protocol named = new Protocol(
                        settings.get("AGENT_PROTOCOL").orElse("openai"), UnaryOperator.identity(), "", "", Map.of());
                Target target = Target.from(settings, List.of(named), warning -> note("model", warning));
                ok(
                        "model",
                        settings.keys()
                                        .hide(target.model() + " at "
                                                + target.url().getHost()) + " (--model tries it)");
            } else {
                note(
                        "model",
                        "None is set. The course needs none. For live runs, copy .env.example to ~/.tenday/.env and fill it in.");
            }
        } catch (Stop wrong) {
            note("setting", wrong.ending().text() + "\nOnly live runs are affected.");
        }
    }

    /** The full harness tries it, since only that speaks every protocol. */
    public boolean tryModel() throws Stop, IOException, InterruptedException {
        if (!checkout.hasHarness()) {
            fail("model", "Trying it needs the full harness of day 10. Without that, give a day's Agent.java a task.");
            return false;
        }
        console.remark("\nAsking the model. A local one may take minutes to load.");
        Program.Ran ran = Program.bash(
                        Path.of("").toAbsolutePath(), "-c", checkout.harness().line() + " --check-model --json")
                .with(environment)
                .within(Duration.ofMinutes(30))
                .run();
        String text = Json.parse(ran.out()).path("text").asText(ran.err());
        if (ran.exitCode() == 0) {
            ok("model", text);
        } else {
            fail("model", text);
        }
        return ran.exitCode() == 0;
    }

    /** Maven fetches a plugin's parts only when they are used, so one real test is run. */
    public boolean prefetch() throws Stop, IOException, InterruptedException {
        for (Path day : checkout.days()) {
            AgentProgram.ofFile(checkout, day.resolve("Agent.java"));
            if (Checkout.hasAnswers(day)) {
                checkout.tinyAgent(Checkout.number(day));
            }
            ok("fetched", Checkout.name(day));
        }
        Program.bash(
                        checkout.root(),
                        "-c",
                        "mvn -B -q verify -Dtest=DotEnvTest -Dsurefire.failIfNoSpecifiedTests=false")
                .within(Duration.ofMinutes(30))
                .output();
        ok("fetched", "Maven's plugins and libraries");
        console.output("\nDemos, stages and mvn -o verify now run without a network.");
        return true;
    }

    private void ok(String what, String text) {
        print(Style.GREEN, "ok", what, text);
    }

    private void note(String what, String text) {
        print(Style.YELLOW, "note", what, text);
    }

    private void fail(String what, String text) {
        healthy = false;
        print(Style.RED, "FAIL", what, text);
    }

    private void print(Style style, String verdict, String what, String text) {
        console.out().print(style, verdict, Style.PLAIN, what + ": " + text);
    }
}

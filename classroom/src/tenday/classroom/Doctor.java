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
import tenday.run.Stop;
import tenday.settings.Keys;
import tenday.settings.Protocol;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.setup.Platform;
import tenday.setup.Processes;
import tenday.text.Json;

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
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        Optional<Program.Ran> ran = mac
                ? attempt("sandbox-exec", "-p", "(version 1)(allow default)", "true")
                : attempt("bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true");
        String without =
                "\nWithout it, most of day 9's stages are skipped, and --mode auto and grade need --sandbox off.";
        if (ran.isEmpty()) {
            note("sandbox", "None found. On Linux or in WSL: apt install bubblewrap." + without);
        } else if (ran.get().exitCode() != 0) {
            note(
                    "sandbox",
                    ran.get().err().strip() + "\nAllow user namespaces, as the sandbox's page under docs/ shows."
                            + without);
        } else {
            ok("sandbox", mac ? "Seatbelt starts" : "bubblewrap starts");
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

    /** The latest day tries it, since only that one speaks every protocol. */
    public boolean tryModel() throws IOException, InterruptedException {
        Path day = checkout.days().get(checkout.days().size() - 1);
        if (Checkout.number(day) == 1) {
            fail("model", "Trying it needs day 2 or later. Check out a later tag.");
            return false;
        }
        console.remark("\nAsking the model. A local one may take minutes to load.");
        Program.Ran ran = new Program(
                        Path.of("").toAbsolutePath(),
                        List.of(Program.java(), "-cp", checkout.classPath(day), "Agent", "--check-model", "--json"))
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
    public boolean prefetch() throws IOException, InterruptedException {
        for (Path day : checkout.days()) {
            checkout.classPath(day);
            if (Checkout.hasAnswers(day)) {
                Program.bash(
                                checkout.root(),
                                "jbang",
                                "build",
                                day.resolve("TinyAgent.java").toString())
                        .output();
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
        console.output("\nDemos, exercises and mvn -o verify now run without a network.");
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

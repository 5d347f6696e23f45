//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//RUNTIME_OPTIONS -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
//RUNTIME_OPTIONS -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//DEPS io.github.java-diff-utils:java-diff-utils:4.18
//DEPS org.commonmark:commonmark:0.33.0
//DEPS org.commonmark:commonmark-ext-gfm-tables:0.33.0
//DEPS org.commonmark:commonmark-ext-heading-anchor:0.33.0
//DEPS org.webjars:highlightjs:11.11.1
//DEPS org.webjars.npm:lunr:2.3.9
//DEPS org.webjars.npm:mermaid:11.6.0@fatjar
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES ../common/src/**.java
//SOURCES src/**.java

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import tenday.classroom.Doctor;
import tenday.classroom.Edition;
import tenday.classroom.Export;
import tenday.classroom.Lessons;
import tenday.classroom.TrackedFiles;
import tenday.classroom.grading.GradeCommand;
import tenday.classroom.handout.Handout;
import tenday.classroom.model.ModelCommand;
import tenday.classroom.play.TryCommand;
import tenday.classroom.site.Site;
import tenday.classroom.stages.BuildCommand;
import tenday.classroom.stages.StageProgress;
import tenday.classroom.tags.Tags;
import tenday.classroom.view.Runs;
import tenday.classroom.view.Walkthrough;
import tenday.console.Console;
import tenday.days.Checkout;
import tenday.process.CtrlC;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Json;

/** Commands that work on the course itself. */
@NullMarked
@Command(
        name = "Course.java",
        description = "For learners and instructors. It all works offline.",
        synopsisSubcommandLabel = "COMMAND")
public class Course {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = "--lang",
            paramLabel = "en|zh",
            scope = ScopeType.INHERIT,
            description = "The language of the stages' texts and hints. Default: the locale's.")
    @Nullable
    String language;

    private final Map<String, String> environment = System.getenv();
    private final Console console = Console.standard(environment);

    public static void main(String[] args) {
        Course course = new Course();
        int exitCode;
        try (CtrlC ignored = new CtrlC()) {
            exitCode = new CommandLine(course)
                    .addSubcommand(new BuildCommand(course.console, course::edition))
                    .addSubcommand(new TryCommand(course.console, course::checkout))
                    .addSubcommand(new GradeCommand(course.console, course::checkout, course.environment))
                    .addSubcommand(new ModelCommand(course.console, course::checkout))
                    .setExpandAtFiles(false)
                    .setExecutionExceptionHandler((failure, command, parsed) -> course.explain(failure))
                    .execute(args);
        }
        System.exit(course.console.exitCodeAfterOutput(exitCode));
    }

    private int explain(Exception failure) throws Exception {
        Ending ending;
        if (failure instanceof Stop stop) {
            ending = stop.ending();
        } else if (failure instanceof InterruptedException
                || failure instanceof InterruptedIOException
                || Thread.interrupted()) {
            ending = Ending.interrupted();
        } else if (failure instanceof FileSystemException denied) {
            ending = Ending.usage(
                    "Cannot use " + denied.getFile() + ". Check that its folder exists and can be written.");
        } else if (failure instanceof IOException) {
            ending = Ending.failed("failed", String.valueOf(failure.getMessage()));
        } else if (failure.getCause() instanceof OutOfMemoryError) {
            ending = Ending.outOfMemory();
        } else {
            throw failure;
        }
        console.stopped(ending);
        return ending.exitCode();
    }

    private Checkout checkout() throws Stop {
        return Checkout.find(environment);
    }

    private Edition edition() throws Stop, IOException {
        return Edition.chosen(checkout(), language, environment);
    }

    @Command(
            name = "hint",
            description = "Show a hint for a stage, such as 4.2. With none, for the stage that your agent fails.")
    void hint(
            @Parameters(paramLabel = "STAGE", index = "0", arity = "0..1") @Nullable String name,
            @Parameters(
                            paramLabel = "LEVEL",
                            index = "1",
                            arity = "0..1",
                            defaultValue = "1",
                            description = "From 1, a nudge, to 3, the lines.")
                    int level)
            throws Stop, IOException, InterruptedException {
        console.output(new StageProgress(edition()).hint(name, level));
    }

    @Command(name = "progress", description = "Show how far your agent is.")
    void progress(@Option(names = "--json", description = "Print one line of JSON, for grading.") boolean json)
            throws Stop, IOException, InterruptedException {
        StageProgress.Standing stages = new StageProgress(edition()).standing();
        console.output(
                json
                        ? Json.object()
                                .put("version", 1)
                                .set("build", stages.json())
                                .toString()
                        : stages.table());
    }

    @Command(name = "view", description = "Make a page that steps through a run. Give two to see them side by side.")
    void view(
            @Parameters(paramLabel = "TRACE|DAY", arity = "1..2") List<String> runs,
            @Option(names = "--demo", paramLabel = "dayNN/NAME", description = "The scenario that the days play.")
                    @Nullable
                    String demo,
            @Option(names = "--yesterday", description = "Show the day before beside it, on the same scenario.")
                    boolean yesterday,
            @Option(
                            names = {"-o", "--out"},
                            paramLabel = "FILE",
                            defaultValue = "walkthrough.html",
                            description = "Default: ${DEFAULT-VALUE}.")
                    Path out)
            throws Stop, IOException, InterruptedException {
        Walkthrough.write(out, new Runs(checkout()).named(runs, demo, yesterday), checkout(), console::remark);
        console.output(out.toAbsolutePath().toString());
    }

    @Command(name = "site", description = "Build the course as a site that works from disk.")
    void site(@Parameters(paramLabel = "DIR") Path folder) throws Stop, IOException, InterruptedException {
        console.output(new Site(checkout(), folder.toAbsolutePath().normalize(), console::remark)
                .build()
                .toString());
    }

    @Command(name = "export", description = "Write a day as a project of its own.")
    void export(
            @Parameters(paramLabel = "DAY") String day,
            @Parameters(paramLabel = "DIR") Path folder,
            @Option(names = "--tiny", description = "Only its TinyAgent.java.") boolean tiny)
            throws Stop, IOException, InterruptedException {
        Path source = checkout().day(day);
        // One file that is named needs no git.
        Export export = new Export(
                checkout(),
                source,
                folder,
                tiny ? new TrackedFiles(List.of(Checkout.tinyAgentOf(source))) : TrackedFiles.of(checkout()));
        if (tiny) {
            export.writeTinyAgent();
            console.output(
                    "Wrote " + folder.resolve("TinyAgent.java") + ". Run it with JBang, and it says what to set.");
        } else {
            export.write();
            console.output("Wrote " + folder + ". Run mvn test there, and see its README.md.");
        }
    }

    @Command(name = "handout", description = "Write the course for students, without its answers.")
    void handout(
            @Parameters(paramLabel = "DIR") Path folder,
            @Option(names = "--answers", paramLabel = "DAY", description = "Release the answers up to this day.")
                    @Nullable
                    String released)
            throws Stop, IOException, InterruptedException {
        int day = released == null || released.equals("0")
                ? 0
                : Checkout.number(checkout().day(released));
        Handout handout = new Handout(checkout(), day);
        handout.write(folder);
        handout.storeRuns(folder, console::remark);
        console.output(
                "Wrote " + folder + (day == 0 ? ", with no answers." : ", with the answers up to day " + day + "."));
    }

    @Command(name = "doctor", description = "Check this machine, and say how to fix what is missing.")
    int doctor(
            @Option(
                            names = "--prefetch",
                            description = "Also fetch all that the course needs, for a room without Wi-Fi.")
                    boolean prefetch,
            @Option(names = "--model", description = "Also try the configured model, with one tool call.")
                    boolean model)
            throws Stop, IOException, InterruptedException {
        Doctor doctor = new Doctor(checkout(), environment, console);
        return doctor.examine() && (!prefetch || doctor.prefetch()) && (!model || doctor.tryModel()) ? 0 : 1;
    }

    @Command(name = "tags", description = "Make the git tags day01, day02… from HEAD.")
    void tags() throws Stop, IOException, InterruptedException {
        console.output(new Tags(checkout().root()).build());
    }

    @Command(
            name = "refresh",
            description = "Rewrite the code and output in the lessons from the source and from real runs.")
    void refresh(@Option(names = "--quick", description = "Leave out the slow commands.") boolean quick)
            throws Stop, IOException, InterruptedException {
        for (var page : new Lessons(checkout(), !quick)
                .refreshed(Edition.allPages(checkout()))
                .entrySet()) {
            if (!page.getValue().equals(Files.readString(page.getKey()))) {
                Files.writeString(page.getKey(), page.getValue());
                console.remark("Refreshed " + checkout().root().relativize(page.getKey()));
            }
        }
        console.remark("The lessons are up to date.");
    }
}

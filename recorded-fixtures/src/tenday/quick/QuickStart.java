package tenday.quick;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import tenday.process.JavaCommand;
import tenday.process.Program;
import tenday.process.QuickExit;
import tenday.process.TempFolder;

/** Starts an agent in a third of the time, through {@link AgentMain} and an archive of the classes that agents load. */
public final class QuickStart {
    private static final List<Class<?>> IN_THE_JAR =
            List.of(AgentMain.class, TlsOnDemand.class, SampleRun.class, QuickExit.class);
    private static final List<String> OPTIONS = List.of(
            "-XX:-UsePerfData",
            "-Xlog:disable", // The JVM's own remarks would go to standard output.
            "-XX:CompileThresholdScaling=3", // So short a run ends before most compiled code has paid off.
            "-XX:C1MaxInlineSize=8", // Less to compile, for the same reason.
            "-XX:ParallelGCThreads=1", // Not the serial collector: with that, Java 17 archives no objects.
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:ArchiveRelocationMode=0",
            "-XX:-BytecodeVerificationRemote"); // The classes come straight from javac.

    private QuickStart() {}

    /** The jars of the one library that the course's agents use. */
    public static List<Path> jackson() {
        return Stream.of(JsonNode.class, JsonParser.class, JsonValue.class)
                .map(type -> Path.of(URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString())))
                .toList();
    }

    /** The same program, with Jackson first on its class path. It must be for our own JDK. */
    public static JavaCommand of(JavaCommand agent) throws IOException, InterruptedException {
        Path folder = prepared();
        Path archive = folder.resolve("classes.jsa");
        List<String> options = new ArrayList<>(agent.options());
        options.addAll(Files.size(archive) > 0 ? List.of("-XX:SharedArchiveFile=" + archive) : List.of());
        return through(folder, new JavaCommand(agent.jdk(), options, agent.classPath(), agent.mainClass()));
    }

    private static List<String> options() {
        List<String> options = new ArrayList<>(OPTIONS);
        // Jackson makes a calendar, for which Java 17 spends a tenth of a short run on listing a thousand locales.
        // The older set of locales is much smaller. From Java 21, asking for it prints a warning.
        if (Runtime.version().feature() < 21) {
            options.add("-Djava.locale.providers=COMPAT");
        }
        return options;
    }

    private static JavaCommand through(Path folder, JavaCommand agent) {
        // The boot class path would be quicker, but from there Jackson cannot see all of the JDK.
        List<Path> classPath = Stream.of(jackson(), List.of(folder.resolve("start.jar")), agent.classPath())
                .flatMap(List::stream)
                .distinct()
                .toList();
        return new JavaCommand(agent.jdk(), options(), classPath, AgentMain.class.getName())
                .withOptions(agent.options())
                .withOptions(List.of("-D" + AgentMain.PROPERTY + "=" + agent.mainClass()));
    }

    /** An archive holds only for the very jars that it was made from, so one process makes both. */
    public static synchronized Path prepared() throws IOException, InterruptedException {
        Map<String, byte[]> classes = new TreeMap<>();
        for (Class<?> type : IN_THE_JAR.stream()
                .flatMap(host -> Stream.of(host.getNestMembers()))
                .toList()) {
            String name = type.getName().replace('.', '/') + ".class";
            try (InputStream in = requireNonNull(type.getResourceAsStream("/" + name))) {
                classes.put(name, in.readAllBytes());
            }
        }
        List<byte[]> inputs = new ArrayList<>(classes.values());
        inputs.add(options().toString().getBytes(UTF_8));
        jackson().forEach(jar -> inputs.add((jar + " " + jar.toFile().lastModified()).getBytes(UTF_8)));
        Path folder = Files.createDirectories(BuildCache.folderFor(inputs));
        if (Files.exists(folder.resolve("classes.jsa"))) {
            return folder; // In the grader's sandbox, it cannot be written.
        }
        try (FileChannel lock =
                        FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                FileLock ignored = lock.lock()) {
            if (Files.notExists(folder.resolve("classes.jsa"))) {
                writeJar(folder.resolve("start.jar"), classes);
                writeArchive(folder);
            }
        }
        return folder;
    }

    private static void writeJar(Path jar, Map<String, byte[]> classes) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (var entry : classes.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
    }

    /** Where the JVM cannot make one, the file stays empty, and agents start without it. */
    private static void writeArchive(Path folder) throws IOException, InterruptedException {
        try (TempFolder draft = BuildCache.draft()) {
            Path archive = draft.path().resolve("classes.jsa");
            String list = draft.path().resolve("classes.txt").toString();
            boolean made = sampleRuns(folder, draft, "-XX:DumpLoadedClassList=" + list)
                    && sampleRuns(
                            folder,
                            draft,
                            "-Xshare:dump",
                            "-XX:SharedClassListFile=" + list,
                            "-XX:SharedArchiveFile=" + archive);
            if (made && Files.exists(archive)) {
                Files.move(archive, folder.resolve("classes.jsa"));
            } else {
                Files.createFile(folder.resolve("classes.jsa"));
            }
        }
    }

    private static boolean sampleRuns(Path folder, TempFolder draft, String... options)
            throws IOException, InterruptedException {
        var sample = new JavaCommand(JavaCommand.ownJdk(), List.of(options), List.of(), SampleRun.class.getName());
        return new Program(draft.path(), through(folder, sample).with(List.of()))
                        .within(Duration.ofMinutes(1))
                        .run()
                        .exitCode()
                == 0;
    }
}

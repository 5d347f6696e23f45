package tenday.days;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import tenday.process.JavaCommand;
import tenday.process.Program;
import tenday.process.TempFolder;
import tenday.quick.AgentMain;
import tenday.quick.BuildCache;
import tenday.quick.QuickStart;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Json;
import tenday.text.Text;

/** Turns a Java file into a command that starts it. Each version of it is compiled once. */
record AgentCompiler(Checkout checkout, String name, AgentSource source) {
    private static final String MAIN_CLASS = "main-class";

    JavaCommand build() throws Stop, IOException, InterruptedException {
        if (ToolProvider.getSystemJavaCompiler() != null && source.isPlain()) {
            return buildWith(Libraries.jarsOf(source.words("DEPS"), checkout));
        }
        inputs(); // Our messages about a missing file or a byte order mark are clearer than JBang's.
        return withJBang();
    }

    /** Without JBang, whose directives can have it run anything. */
    JavaCommand buildWith(List<Path> libraries) throws Stop, IOException, InterruptedException {
        List<byte[]> inputs = inputs();
        inputs.add(libraries.toString().getBytes(UTF_8));
        Path classes = BuildCache.folderFor(inputs);
        if (Files.notExists(classes.resolve(MAIN_CLASS))) {
            compile(ToolProvider.getSystemJavaCompiler(), libraries, classes);
        }
        String main = Files.readString(classes.resolve(MAIN_CLASS));
        if (main.isEmpty()) {
            throw hasNoMain();
        }
        JavaCommand java = new JavaCommand(
                JavaCommand.ownJdk(),
                source.words("RUNTIME_OPTIONS"),
                Stream.concat(Stream.of(classes), libraries.stream()).toList(),
                main);
        return libraries.isEmpty() || libraries.containsAll(QuickStart.jackson()) ? QuickStart.of(java) : java;
    }

    private List<byte[]> inputs() throws Stop, IOException {
        List<byte[]> inputs = new ArrayList<>();
        for (Path file : source.files()) {
            inputs.add(file.toString().getBytes(UTF_8));
            inputs.add(read(file));
        }
        return inputs;
    }

    private Stop hasNoMain() {
        return new Stop(Ending.failed("no_build", name + " has no method public static void main(String[] args)."));
    }

    private byte[] read(Path file) throws Stop, IOException {
        if (!Files.isRegularFile(file)) {
            throw doesNotCompile("//SOURCES names " + file + ", which is not there.");
        }
        byte[] content = Files.readAllBytes(file);
        if (HexFormat.of().formatHex(content, 0, Math.min(3, content.length)).matches("efbbbf|(fffe|feff).*")) {
            throw doesNotCompile(
                    file + " starts with a byte order mark, which javac does not take. Save it as UTF-8 without BOM.");
        }
        return content;
    }

    private void compile(JavaCompiler javac, List<Path> libraries, Path classes) throws Stop, IOException {
        StringWriter complaints = new StringWriter();
        try (TempFolder draft = BuildCache.draft();
                var files = javac.getStandardFileManager(null, null, UTF_8)) {
            String classPath = JavaCommand.joined(
                    Stream.concat(Stream.of(draft.path()), libraries.stream()).toList());
            // Joined in the old way, strings cost nothing at the start.
            List<String> options = List.of(
                    "-g",
                    "-parameters",
                    "-proc:none",
                    "-XDstringConcat=inline",
                    "-cp",
                    classPath,
                    "-d",
                    draft.path().toString());
            if (!javac.getTask(
                            complaints, files, null, options, null, files.getJavaFileObjectsFromPaths(source.files()))
                    .call()) {
                throw doesNotCompile(complaints.toString());
            }
            Files.writeString(draft.path().resolve(MAIN_CLASS), mainClassIn(draft.path(), libraries));
            try {
                Files.move(draft.path(), classes, StandardCopyOption.ATOMIC_MOVE);
            } catch (FileSystemException e) {
                if (Files.notExists(classes.resolve(MAIN_CLASS))) {
                    throw e;
                } // Otherwise another run has made the same.
            }
        }
    }

    /** The one that is named like the file, or else the first. Empty if there is none. */
    private String mainClassIn(Path classes, List<Path> libraries) throws IOException {
        String likely = Checkout.name(source.files().get(0)).replace(".java", ".class");
        List<URL> classPath = new ArrayList<>(List.of(classes.toUri().toURL()));
        for (Path jar : libraries) {
            classPath.add(jar.toUri().toURL());
        }
        try (var loader = new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            return Checkout.files(classes).stream()
                    .sorted(Comparator.comparing(file -> !file.endsWith(likely)))
                    .map(file -> classes.relativize(file)
                            .toString()
                            .replace(File.separatorChar, '.')
                            .replaceFirst("\\.class$", ""))
                    .filter(type -> hasMain(type, loader))
                    .findFirst()
                    .orElse("");
        }
    }

    private static boolean hasMain(String type, ClassLoader loader) {
        try {
            return AgentMain.mainOf(loader.loadClass(type)).isPresent();
        } catch (ReflectiveOperationException | LinkageError none) {
            return false;
        }
    }

    private JavaCommand withJBang() throws Stop, IOException, InterruptedException {
        String jbang = checkout.root().resolve("jbang").toString();
        String file = source.files().get(0).toString();
        Program.Ran built = JBangLock.during(Program.bash(checkout.root(), jbang, "build", file)::run);
        if (built.exitCode() != 0) {
            throw doesNotCompile(built.err()
                    .replaceAll("(?m)^\\[jbang] (Building|Run with|\\[ERROR] Error during compile).*\n", ""));
        }
        JsonNode info = Json.parse(Program.bash(checkout.root(), jbang, "--quiet", "info", "tools", file)
                .output());
        if (!info.hasNonNull("mainClass")) {
            throw hasNoMain();
        }
        JavaCommand java = new JavaCommand(
                Path.of(info.path("availableJdkPath").asText(System.getProperty("java.home"))),
                info.path("runtimeOptions").valueStream().map(JsonNode::asText).toList(),
                Stream.concat(
                                Stream.of(info.path("applicationJar")),
                                info.path("resolvedDependencies").valueStream())
                        .map(jar -> Path.of(jar.asText()))
                        .toList(),
                info.path("mainClass").asText());
        boolean sharesOurJars =
                java.jdk().toRealPath().equals(JavaCommand.ownJdk().toRealPath())
                        && java.classPath().containsAll(QuickStart.jackson());
        return sharesOurJars ? QuickStart.of(java) : java;
    }

    private Stop doesNotCompile(String complaints) {
        String shown = complaints.replace(checkout.root() + File.separator, "").strip();
        return new Stop(Ending.failed("no_build", name + " does not compile:\n" + Text.shorten(shown, 3_000)));
    }
}

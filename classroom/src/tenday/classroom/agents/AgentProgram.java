package tenday.classroom.agents;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.classroom.Checkout;
import tenday.classroom.Program;
import tenday.replay.JBangLock;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Json;
import tenday.text.Text;

/**
 * An agent that is ready to start.
 *
 * @param name what to call it
 * @param line a bash line, to which the arguments are appended
 * @param isJava whether we wrote the line ourselves, for a Java file
 */
public record AgentProgram(String name, String line, boolean isJava) {
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";
    private static final Pattern WORD =
            Pattern.compile("'([^']*)'(?!\\S)|\"([^\"$`\\\\]*)\"(?!\\S)|((?:'[^']*'|\"[^\"]*\"|\\S)+)");

    /** It will run in another folder, so a word that is a path from {@code here} is made absolute. */
    public static AgentProgram ofCommand(String line, Path here) throws Stop {
        if (line.isBlank()) {
            throw Stop.usage("--command needs a line that starts your agent, such as 'python3 agent.py'.");
        }
        String absolute = WORD.matcher(line.strip()).replaceAll(word -> {
            Optional<File> file = fileNamedBy(word, here);
            return Matcher.quoteReplacement(
                    file.map(found -> quote(found.getPath())).orElse(word.group()));
        });
        return new AgentProgram(line.strip(), absolute, false);
    }

    static List<File> filesIn(String line, Path here) {
        return WORD.matcher(line)
                .results()
                .flatMap(word -> fileNamedBy(word, here).stream())
                .toList();
    }

    /** A bare word may be a program on PATH or a subcommand, so a path needs a dot or a slash. */
    private static Optional<File> fileNamedBy(MatchResult word, Path here) {
        String text = word.group(1) != null ? word.group(1) : word.group(2) != null ? word.group(2) : word.group();
        File file = new File(text).isAbsolute() ? new File(text) : new File(here.toFile(), text);
        return text.matches(".*[./].*") && file.exists() ? Optional.of(file) : Optional.empty();
    }

    /** JBang builds it once. Each run then starts Java directly, which is several times quicker. */
    public static AgentProgram ofFile(Checkout checkout, Path file) throws Stop, IOException, InterruptedException {
        Path source = file.toAbsolutePath().normalize();
        String name = source.startsWith(checkout.root()) ? checkout.relative(source) : file.toString();
        if (!Files.isRegularFile(source) || !name.endsWith(".java")) {
            throw new Stop(
                    Ending.failed("no_agent", name + " is not a Java file. For another language, use --command."));
        }
        String jbang = checkout.root().resolve("jbang").toString();
        Program.Ran built = JBangLock.during(Program.bash(checkout.root(), jbang, "build", source.toString())::run);
        if (built.exitCode() != 0) {
            String complaints = built.err()
                    .replaceAll("(?m)^\\[jbang] (Building|Run with|\\[ERROR] Error during compile).*\n", "")
                    .replace(checkout.root() + File.separator, "");
            throw new Stop(
                    Ending.failed("no_build", name + " does not compile:\n" + Text.shorten(complaints.strip(), 3_000)));
        }
        JsonNode info = Json.parse(Program.bash(checkout.root(), jbang, "--quiet", "info", "tools", source.toString())
                .output());
        if (!info.hasNonNull("mainClass")) {
            throw new Stop(Ending.failed("no_build", name + " has no method public static void main(String[] args)."));
        }
        return new AgentProgram(
                name, javaLine(info).stream().map(AgentProgram::quote).collect(joining(" ")), true);
    }

    private static List<String> javaLine(JsonNode info) {
        String jdk = info.path("availableJdkPath").asText(System.getProperty("java.home"));
        List<String> line = new ArrayList<>(List.of(Path.of(jdk, "bin", "java").toString(), QUICK_START));
        info.path("runtimeOptions").forEach(option -> line.add(option.asText()));
        StringJoiner classPath = new StringJoiner(File.pathSeparator)
                .add(info.path("applicationJar").asText());
        info.path("resolvedDependencies").forEach(jar -> classPath.add(jar.asText()));
        line.addAll(List.of("-cp", classPath.toString(), info.path("mainClass").asText()));
        return line;
    }

    /** The JVM's own remarks are switched off, since they would go to standard output. */
    public AgentProgram withJavaOption(String option) {
        return new AgentProgram(
                name, line.replace(QUICK_START, QUICK_START + " -Xlog:disable " + quote(option)), isJava);
    }

    public static String quote(String word) {
        return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}

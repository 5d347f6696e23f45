package tenday.process;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.run.Stop;
import tenday.text.Keys;

/** Prepares child processes: in the workspace, with this JDK, with no keys, and with nothing that waits for a person. */
public final class Processes {
    private static final Pattern SECRET_NAME =
            Pattern.compile("(?i)(.*_)?((API)?KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS?)");
    // A list of what may pass, since no list of what looks like a secret is complete.
    private static final Pattern HARMLESS =
            Pattern.compile("(?i)PATH|HOME|USER|LOGNAME|LANG|LC_.*|TZ|JAVA_HOME|TERM|NO_COLOR|PAGER|EDITOR|VISUAL"
                    + "|GIT_(PAGER|EDITOR|TERMINAL_PROMPT|OPTIONAL_LOCKS|(AUTHOR|COMMITTER)_(NAME|EMAIL))");
    private static final Pattern PROXY = Pattern.compile("(?i)(https?|no)_proxy");
    // Where things are on this machine. A sandbox has places of its own.
    private static final Pattern PLACES = Pattern.compile(
            "(?i)TMPDIR|TEMP|TMP|SHELL|XDG_\\w+|SSH_AUTH_SOCK|GNUPGHOME|(M2|MAVEN|MAVEN_USER|GRADLE|GRADLE_USER)_HOME"
                    + "|System(Root|Drive)|WINDIR|ComSpec|PATHEXT|USERPROFILE|(LOCAL)?APPDATA|Program(Data|Files.*)|MSYS(TEM)?");
    private static final Map<String, String> UNATTENDED = Map.of(
            "PAGER",
            "cat",
            "GIT_PAGER",
            "cat",
            "EDITOR",
            "false",
            "VISUAL",
            "false",
            "GIT_EDITOR",
            "false",
            "GIT_TERMINAL_PROMPT",
            "0",
            "GIT_OPTIONAL_LOCKS",
            "0",
            "TERM",
            "dumb",
            "NO_COLOR",
            "1");

    private final Path workspace;
    private final Map<String, String> environment;
    private final List<String> named;
    private final boolean forTheModel;

    public Processes(Path workspace, Map<String, String> parent, Keys keys) {
        this.workspace = workspace;
        forTheModel = false;
        named = List.of(parent.getOrDefault("AGENT_PASS_ENV", "").split("[,\\s]+"));
        environment = Platform.isWindows() ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new TreeMap<>();
        parent.forEach((name, value) -> {
            if ((named.contains(name) || !SECRET_NAME.matcher(name).matches()) && !keys.occurIn(value)) {
                environment.put(name, value);
            }
        });
        environment.putAll(UNATTENDED);
        String jdk = System.getProperty("java.home");
        environment.putIfAbsent("JAVA_HOME", jdk);
        // With "." on PATH, or with CDPATH, the workspace would decide what ls and cd mean.
        environment.remove("CDPATH");
        environment.put(
                "PATH",
                Stream.concat(
                                Stream.of(Path.of(jdk, "bin").toString()),
                                Stream.of(environment
                                        .getOrDefault("PATH", "/usr/bin:/bin")
                                        .split(File.pathSeparator)))
                        .filter(folder -> new File(folder).isAbsolute())
                        .collect(joining(File.pathSeparator)));
    }

    private Processes(Processes usual) {
        workspace = usual.workspace;
        environment = usual.environment;
        named = usual.named;
        forTheModel = true;
    }

    /** For commands whose output the model reads. They get only the variables that are known to hold no secret. */
    public Processes forTheModel() {
        return new Processes(this);
    }

    /** Whether a command of the model's may have this variable, even in a sandbox. */
    public boolean mayPass(String name, boolean network) {
        return named.contains(name)
                || HARMLESS.matcher(name).matches()
                || (network && PROXY.matcher(name).matches());
    }

    /** A bash that runs whatever is written to its input. As an argument, the locale could garble it. */
    public ProcessBuilder bash() throws Stop {
        return bash("eval \"$(cat)\"");
    }

    /** A bash that runs this ASCII script, with its errors merged into its output. */
    public ProcessBuilder bash(String script) throws Stop {
        var builder = new ProcessBuilder(
                new ArrayList<>(BashProgram.find(environment).command(List.of("-c", script, "bash"))));
        setEnvironmentOf(builder);
        return builder.directory(workspace.toFile()).redirectErrorStream(true);
    }

    /** Values are only touched where they differ, which keeps bytes that the locale cannot decode. */
    public void setEnvironmentOf(ProcessBuilder builder) {
        Map<String, String> child = builder.environment();
        child.keySet().retainAll(environment.keySet());
        environment.forEach((name, value) -> {
            if (!value.equals(child.get(name))) {
                child.put(name, value);
            }
        });
        child.keySet()
                .removeIf(name -> forTheModel
                        && !mayPass(name, true)
                        && !PLACES.matcher(name).matches());
    }

    /** Where commands start. */
    public Path workspace() {
        return workspace;
    }

    /** What a command gets, before anything narrows it further. */
    public Map<String, String> environment() {
        return Collections.unmodifiableMap(environment);
    }

    /** What ~ means to a command, with forward slashes. */
    public String userHome() {
        return environment.getOrDefault("HOME", System.getProperty("user.home")).replace(File.separatorChar, '/');
    }

    /** Looks for a program on PATH. */
    public Optional<Path> find(String program) {
        return Stream.of(environment.getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /** For work that must not keep the program from ending. */
    public static Thread daemon(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    }
}

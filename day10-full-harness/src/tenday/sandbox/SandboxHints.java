package tenday.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.isolation.Boundary;
import tenday.process.FileNames;
import tenday.shell.Output;

/** To a program, a wall looks like a broken machine. Unless it is told, a model sets about repairing the machine. */
record SandboxHints(Output output, Boundary boundary, String userHome) implements Output {
    private static final Pattern NETWORK = Pattern.compile(
            "(?i)network is unreachable|could not resolve|name resolution|unknown ?host|connection refused|couldn't connect|in offline mode|for offline mode|ENOTFOUND|EAI_AGAIN|(connect|socket|bind|/dev/tcp).{0,60}(not permitted|EPERM)|nodename nor servname");
    private static final Pattern FILES =
            Pattern.compile("(?i)read-only file system|permission denied|not permitted|resource busy|failed to sign");
    private static final Pattern MISSING =
            Pattern.compile("(?i)no such file|nonexistent|not found|does not exist|not permitted");
    private static final Pattern LIMITS =
            Pattern.compile("(?i)file size limit|file too large|cannot allocate memory|no space left|fork: ");

    @Override
    public void append(String piece) {
        output.append(piece);
    }

    @Override
    public String finish() {
        String text = output.finish();
        List<String> causes = new ArrayList<>();
        if (!boundary.network() && NETWORK.matcher(text).find()) {
            causes.add("there is no network unless the user gives --network");
        }
        if (FILES.matcher(text).find()) {
            causes.add(
                    "only the project folder can be changed, git's hooks and configuration and what a rule protects are read-only,\nand secret files stay closed unless the user names them in an allow rule");
        }
        if (text.lines().anyMatch(line -> MISSING.matcher(line).find() && namesOutside(line))
                || text.contains("identity unknown")) {
            causes.add("the home folder and other folders are hidden, and /tmp is the sandbox's own");
        }
        if (LIMITS.matcher(text).find()) {
            causes.add("memory, processes and file size are limited");
        }
        return causes.isEmpty()
                ? text
                : text.stripTrailing() + "\n[If this failed, the sandbox may be why:\n" + String.join(";\n", causes)
                        + ".\nWhat cannot work inside needs outside_sandbox.]\n";
    }

    private boolean namesOutside(String line) {
        String rest = line.replace(FileNames.spell(boundary.workspace()), "");
        return Stream.of(userHome + "/", "/tmp/", "../", "/var/", "/run/", "/home/", "/Users/", "command not found")
                .anyMatch(rest::contains);
    }
}

package tenday.process;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tenday.run.Stop;

/** The one way to find bash and to give it arguments. On Windows that is Git Bash. */
public record BashProgram(Path path) {
    public static BashProgram find(Map<String, String> environment) throws Stop {
        return find(environment, FileSystems.getDefault());
    }

    static BashProgram find(Map<String, String> environment, FileSystem files) throws Stop {
        boolean windows = Platform.isWindows(files);
        Map<String, String> variables = new TreeMap<>(windows ? String.CASE_INSENSITIVE_ORDER : null);
        variables.putAll(environment);
        Stream<Path> onPath = Stream.of(
                        variables.getOrDefault("PATH", "/usr/bin:/bin").split(windows ? ";" : ":"))
                .flatMap(folder -> absolute(files, folder));
        Stream<Path> candidates = windows
                ? gitFolders(onPath, variables, files).map(git -> git.resolve("bin/bash.exe"))
                : onPath.map(folder -> folder.resolve("bash"));
        return candidates
                .filter(bash -> Files.isRegularFile(bash) && Files.isExecutable(bash))
                .findFirst()
                .map(BashProgram::new)
                .orElseThrow(() -> Stop.usage(
                        windows
                                ? "Commands need Git Bash. Install Git for Windows: winget install Git.Git"
                                : "Commands need bash, which is not on PATH. Install it."));
    }

    /** The bash.exe on a Windows PATH is usually WSL's, which sees another file system and another JDK. */
    private static Stream<Path> gitFolders(Stream<Path> onPath, Map<String, String> variables, FileSystem files) {
        Stream<Path> aroundGit = onPath.filter(folder -> Files.isRegularFile(folder.resolve("git.exe")))
                .flatMap(folder ->
                        Stream.of("..", "../..").map(up -> folder.resolve(up).normalize())) // From cmd, or mingw64/bin.
                .filter(folder -> folder.getParent() != null); // Any user may make C:\bin.
        Stream<Path> usual = Stream.of(
                        variables.get("ProgramFiles") + "/Git",
                        variables.get("LOCALAPPDATA") + "/Programs/Git",
                        variables.get("USERPROFILE") + "/scoop/apps/git/current")
                .flatMap(folder -> absolute(files, folder));
        return Stream.concat(aroundGit, usual);
    }

    private static Stream<Path> absolute(FileSystem files, String folder) {
        try {
            return Stream.of(files.getPath(folder)).filter(Path::isAbsolute);
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }

    /** For a {@link ProcessBuilder}. Bash gets each argument exactly as it is given here. */
    public List<String> command(List<String> arguments) {
        boolean javaEscapes = "false".equalsIgnoreCase(System.getProperty("jdk.lang.Process.allowAmbiguousCommands"));
        Stream<String> given = Platform.isWindows(path.getFileSystem()) && !javaEscapes
                ? arguments.stream().map(BashProgram::quoteForWindows)
                : arguments.stream();
        return Stream.concat(Stream.of(path.toString()), given).toList();
    }

    /** There a program splits its own command line, and by default Java does not escape what is in it. */
    private static String quoteForWindows(String argument) {
        return "\"" + argument.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }
}

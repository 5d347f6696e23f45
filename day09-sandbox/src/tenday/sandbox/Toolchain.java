package tenday.sandbox;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.run.Stop;
import tenday.setup.Processes;
import tenday.text.UserText;

/** What real work needs from outside the workspace, and no more: the JDK, Maven, its cache, and the repository. */
record Toolchain(Processes processes, Path workspace) {
    private static final Pattern HARMLESS = Pattern.compile(
            "PATH|HOME|USER|LOGNAME|LANG|LC_.*|TZ|JAVA_HOME|TERM|NO_COLOR|PAGER|EDITOR|VISUAL|GIT_(PAGER|EDITOR|TERMINAL_PROMPT|OPTIONAL_LOCKS)");
    private static final Pattern PROXY = Pattern.compile("(?i)(https?|no)_proxy");

    List<Path> readable(boolean network) {
        Stream<Path> jdks = Stream.of(
                        System.getProperty("java.home"), processes.environment().get("JAVA_HOME"))
                .filter(Objects::nonNull)
                .flatMap(Toolchain::existing)
                .filter(jdk -> Files.exists(jdk.resolve("bin/java")));
        Stream<Path> maven = processes.find("mvn").stream()
                .flatMap(mvn -> existing(mvn.toString()))
                .map(mvn -> mvn.resolve("../..").normalize())
                .filter(home -> Files.exists(home.resolve("bin/m2.conf")));
        // On many systems /etc/resolv.conf is a link into /run.
        Stream<Path> resolver = network ? existing("/etc/resolv.conf") : Stream.empty();
        return Stream.of(jdks, maven, mavenCache().stream(), repository().stream(), resolver)
                .flatMap(Function.identity())
                .toList();
    }

    /** A list of what may pass, since no list of what looks like a secret is complete. */
    Map<String, String> environment(boolean network) {
        Map<String, String> kept = new TreeMap<>(processes.environment());
        kept.entrySet()
                .removeIf(entry -> !HARMLESS.matcher(entry.getKey()).matches()
                        && !(network && PROXY.matcher(entry.getKey()).matches()));
        // Version managers put links on PATH that lead through the hidden home folder.
        kept.computeIfPresent(
                "PATH",
                (name, path) -> Stream.of(path.split(File.pathSeparator))
                        .flatMap(Toolchain::existing)
                        .map(Path::toString)
                        .distinct()
                        .collect(joining(File.pathSeparator)));
        kept.computeIfPresent(
                "JAVA_HOME",
                (name, home) -> existing(home).map(Path::toString).findFirst().orElse(home));
        // Maven's settings.xml holds passwords and stays hidden, so Maven must not ask which mirror a jar came from.
        mavenCache()
                .filter(cache -> !cache.toString().contains(" "))
                .ifPresent(cache -> kept.put(
                        "MAVEN_OPTS",
                        "-Dmaven.repo.local=" + cache + " -Daether.enhancedLocalRepository.trackingFilename=none"));
        return kept;
    }

    private Optional<Path> mavenCache() {
        return Stream.of(processes.userHome(), System.getProperty("user.home"))
                .flatMap(home -> existing(home + "/.m2/repository"))
                .findFirst();
    }

    /** The repository that the workspace is a part of, or a linked work tree of. Never one that is the home folder. */
    Optional<Path> repository() {
        Path home = existing(processes.userHome()).findFirst().orElse(workspace.getRoot());
        return Stream.iterate(workspace, Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst()
                .filter(root -> !home.startsWith(root))
                .flatMap(root -> root.equals(workspace) ? mainRepository(root.resolve(".git")) : Optional.of(root));
    }

    /** A work tree's .git file names its repository. It is believed only if that repository names it back. */
    private static Optional<Path> mainRepository(Path link) {
        try {
            Path own = link.resolveSibling(
                    UserText.read(link).replaceFirst("^gitdir: ", "").strip());
            boolean mutual = Files.isRegularFile(link)
                    && own.resolve(UserText.read(own.resolve("gitdir")).strip())
                            .normalize()
                            .equals(link);
            return mutual
                    ? existing(own + "/../..")
                            .filter(main -> Files.exists(main.resolve("HEAD")) && !link.startsWith(main))
                            .findFirst()
                    : Optional.empty();
        } catch (Stop | InvalidPathException e) {
            return Optional.empty();
        }
    }

    static Stream<Path> existing(String path) {
        try {
            return Stream.of(Path.of(path).toRealPath());
        } catch (IOException | InvalidPathException e) {
            return Stream.empty();
        }
    }
}

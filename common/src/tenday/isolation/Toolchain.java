package tenday.isolation;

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
import java.util.stream.Stream;
import tenday.process.Processes;

/** What real work needs from outside the workspace, and no more: the JDK, the build tools and Maven's cache. */
public record Toolchain(Processes processes) {

    List<Path> readable(boolean network) {
        Stream<Path> jdks = Stream.of(
                        System.getProperty("java.home"), processes.environment().get("JAVA_HOME"))
                .filter(Objects::nonNull)
                .flatMap(Toolchain::existing)
                .filter(jdk -> Files.exists(jdk.resolve("bin/java")));
        Stream<Path> builders = Stream.concat(installed("mvn", "bin/m2.conf"), installed("gradle", "lib/plugins"));
        // On many systems /etc/resolv.conf is a link into /run.
        Stream<Path> resolver = network ? existing("/etc/resolv.conf") : Stream.empty();
        return Stream.of(jdks, builders, mavenFolder("repository").stream(), mavenFolder("wrapper").stream(), resolver)
                .flatMap(Function.identity())
                .toList();
    }

    /** The folder of a program on PATH, if it has the file that marks it as that program's own. */
    private Stream<Path> installed(String program, String mark) {
        return processes.find(program).stream()
                .flatMap(launcher -> existing(launcher.toString()))
                .map(launcher -> launcher.resolve("../..").normalize())
                .filter(home -> Files.exists(home.resolve(mark)));
    }

    Map<String, String> environment(boolean network) {
        Map<String, String> kept = new TreeMap<>(processes.environment());
        kept.keySet().removeIf(name -> !processes.mayPass(name, network));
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
        mavenFolder("repository")
                .filter(cache -> !cache.toString().contains(" "))
                .ifPresent(cache -> kept.put(
                        "MAVEN_OPTS",
                        "-Dmaven.repo.local=" + cache + " -Daether.enhancedLocalRepository.trackingFilename=none"));
        mavenFolder("wrapper").ifPresent(wrapper -> kept.put("MAVEN_USER_HOME", String.valueOf(wrapper.getParent())));
        // The wrapper files its Maven under the address that it came from.
        Optional.ofNullable(processes.environment().get("MVNW_REPOURL"))
                .filter(url -> url.matches("https?://[\\w./:-]+"))
                .ifPresent(url -> kept.put("MVNW_REPOURL", url));
        return kept;
    }

    private Optional<Path> mavenFolder(String name) {
        return Stream.of(
                        processes.environment().get("MAVEN_USER_HOME"),
                        processes.userHome() + "/.m2",
                        System.getProperty("user.home") + "/.m2")
                .filter(Objects::nonNull)
                .flatMap(home -> existing(home + "/" + name))
                .findFirst();
    }

    public static Stream<Path> existing(String path) {
        try {
            return Stream.of(Path.of(path).toRealPath());
        } catch (IOException | InvalidPathException e) {
            return Stream.empty();
        }
    }
}

package tenday.process;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** How to start a compiled Java program that runs only briefly. */
public record JavaCommand(Path jdk, List<String> options, List<Path> classPath, String mainClass) {
    private static final String ARCHIVE = "-XX:SharedArchiveFile=";
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    public static Path ownJdk() {
        return Path.of(System.getProperty("java.home"));
    }

    /** Its entries are absolute, so that they hold in any folder. */
    public static List<Path> ownClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath().normalize())
                .toList();
    }

    /** As an option takes them. */
    public static String joined(List<Path> classPath) {
        return classPath.stream().map(Path::toString).collect(joining(File.pathSeparator));
    }

    public JavaCommand withOptions(List<String> more) {
        return new JavaCommand(
                jdk, Stream.concat(options.stream(), more.stream()).toList(), classPath, mainClass);
    }

    /** All that it reads in order to start. */
    public List<Path> files() {
        Stream<Path> archives = options.stream()
                .filter(option -> option.startsWith(ARCHIVE))
                .map(option -> Path.of(option.substring(ARCHIVE.length())));
        return Stream.of(Stream.of(jdk), classPath.stream(), archives)
                .flatMap(Function.identity())
                .toList();
    }

    public List<String> with(List<String> arguments) {
        List<String> words =
                new ArrayList<>(List.of(jdk.resolve("bin").resolve("java").toString(), QUICK_START));
        words.addAll(options);
        words.addAll(List.of("-cp", joined(classPath), mainClass));
        words.addAll(arguments);
        return words;
    }
}

package tenday.days;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * A Java program as JBang sees it.
 *
 * @param files its own, and then all that //SOURCES lines name
 * @param directives its other lines for JBang, without their slashes
 */
public record AgentSource(List<Path> files, List<String> directives) {
    private static final Pattern DIRECTIVE = Pattern.compile("(?m)^//([A-Z][A-Z_]++(?: .*)?)$");

    public static AgentSource of(Path main) throws IOException {
        List<Path> files = new ArrayList<>(List.of(main));
        List<String> directives = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            String text = Files.isRegularFile(files.get(i)) ? new String(Files.readAllBytes(files.get(i)), UTF_8) : "";
            for (String line : DIRECTIVE
                    .matcher(text)
                    .results()
                    .map(found -> found.group(1).strip())
                    .toList()) {
                if (line.startsWith("SOURCES ") && !line.contains(":")) {
                    for (String pattern :
                            line.substring("SOURCES ".length()).strip().split("[ ;,]+", -1)) {
                        matches(files.get(i), pattern).stream()
                                .filter(file -> !files.contains(file))
                                .forEach(files::add);
                    }
                } else {
                    directives.add(line);
                }
            }
        }
        return new AgentSource(files, directives);
    }

    private static List<Path> matches(Path beside, String pattern) throws IOException {
        try {
            String fixed = pattern.replaceFirst("[^/]*[*?].*", "");
            Path base = beside.resolveSibling(fixed + (fixed.equals(pattern) ? "" : "."))
                    .normalize();
            if (fixed.equals(pattern)) {
                return List.of(base);
            }
            PathMatcher rest = base.getFileSystem().getPathMatcher("glob:" + pattern.substring(fixed.length()));
            return Checkout.files(base).stream()
                    .filter(file -> rest.matches(base.relativize(file)))
                    .toList();
        } catch (PatternSyntaxException | InvalidPathException | UncheckedIOException e) {
            throw new IOException(
                    beside + ": cannot look for //SOURCES " + pattern
                            + ". Name files, or a pattern such as tools/*.java.",
                    e);
        }
    }

    /** The words after each directive of this name. */
    List<String> words(String directive) {
        return directives.stream()
                .filter(line -> line.startsWith(directive + " "))
                .flatMap(line -> Stream.of(line.split("\\s+")).skip(1))
                .toList();
    }

    /** Whether it asks for nothing but this JDK and libraries, so that we can compile it ourselves. */
    boolean isPlain() {
        return directives.stream()
                .allMatch(line -> line.matches("DEPS( +" + Libraries.NAME + ")+")
                        || line.equals("COMPILE_OPTIONS -XDignore.symbol.file") // It only hides a warning.
                        || line.matches("RUNTIME_OPTIONS [^\"']*")
                        || (line.matches("JAVA \\d{1,3}\\+")
                                && Integer.parseInt(line.replaceAll("\\D", ""))
                                        <= Runtime.version().feature()));
    }
}

package tenday.classroom.grading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import tenday.days.Libraries;
import tenday.process.FileNames;
import tenday.process.TempFolder;
import tenday.run.Stop;
import tenday.text.Text;
import tenday.text.UserText;

/** The Java files of a submission, from its folders and zips, under the names that they had on the student's machine. */
final class JavaFiles {
    private static final String AGENT = "MyAgent.java";
    private static final int MAX_MEGABYTES = 20;
    // A whole clone has two files of that name already, and a Mac adds a hidden twin of each file.
    private static final Pattern NOT_WORK =
            Pattern.compile("(?s)(.*/)?(\\.[^/]*|__MACOSX|target|recorded-fixtures|classroom/src)(/.*)?");
    // Browsers, Canvas and Finder each have their way to mark a second file of one name.
    private static final Pattern NAME = Pattern.compile(
            "(?is)(.*/)?([^/]+?)( ?\\(\\d{1,4}\\)|[- ]\\d{1,4}|(?: -)? copy(?: \\d{1,4})?)?\\.java(?:\\.txt)?");
    private static final Pattern DEPS = Pattern.compile("(?m)^//DEPS (.*)");

    private record Found(String handedIn, int copy, String text) {}

    private final Map<String, Found> files = new TreeMap<>();
    private long size;

    /** A link is passed over, since it could lead to somebody else's work. */
    JavaFiles(Submission submission) throws Stop, IOException {
        for (Map.Entry<Path, String> part : submission.parts().entrySet()) {
            try (Stream<Path> below = Files.walk(part.getKey())) {
                for (Path file : below.filter(each -> Files.isRegularFile(each, LinkOption.NOFOLLOW_LINKS))
                        .sorted()
                        .toList()) {
                    String name =
                            file.equals(part.getKey()) ? part.getValue() : FileNames.relative(part.getKey(), file);
                    if (name.matches("(?is).*\\.zip") && !NOT_WORK.matcher(name).matches()) {
                        addZip(file, name);
                    } else if (isWork(name)) {
                        add(name, Files.newInputStream(file));
                    }
                }
            } catch (UncheckedIOException e) {
                throw new IOException("A folder cannot be read: " + e.getMessage(), e);
            }
        }
    }

    private static boolean isWork(String name) {
        return NAME.matcher(name).matches() && !NOT_WORK.matcher(name).matches();
    }

    /** Windows writes the names in a local code page. Any will do, since those that matter are ASCII. */
    private void addZip(Path file, String name) throws Stop, IOException {
        try (TempFolder folder = TempFolder.create();
                ZipFile zip = new ZipFile(
                        Files.copy(file, folder.path().resolve("work.zip")).toFile(), ISO_8859_1)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String inside = name + "/" + entry.getName().replace('\\', '/').replaceFirst("^(\\./)+", "");
                if (!entry.isDirectory() && isWork(inside)) {
                    add(inside, zip.getInputStream(entry));
                }
            }
        } catch (IOException e) {
            throw Stop.usage(name + " cannot be opened as a zip: " + e.getMessage());
        }
    }

    /** Of several copies of one file, the one with the highest number is the latest. */
    private void add(String handedIn, InputStream content) throws Stop, IOException {
        MatchResult parts = NAME.matcher(handedIn).results().findFirst().orElseThrow();
        String mark = parts.group(3) == null ? "0" : parts.group(3).replaceAll("\\D", "");
        String own = List.of("MyAgent", "MyEval").stream()
                .filter(parts.group(2)::equalsIgnoreCase)
                .findFirst()
                .orElse(parts.group(2));
        String path = ((parts.group(1) == null ? "" : parts.group(1)) + own + ".java")
                .replaceAll("[^\\w ./$-]", "_")
                .replaceAll("^/+", "");
        try (content) {
            Found found =
                    new Found(handedIn, mark.isEmpty() ? 1 : Integer.parseInt(mark), UserText.read(content, handedIn));
            size += found.text().length() + 1_000;
            if (size > MAX_MEGABYTES * 1_000_000L) {
                throw Stop.usage("It has more than the limit of " + MAX_MEGABYTES + " MB of Java files.");
            }
            files.merge(path, found, (earlier, later) -> later.copy() > earlier.copy() ? later : earlier);
        }
    }

    /** The MyAgent.java that is nearest to the top, or else the only file with a main. */
    String agent() throws Stop {
        List<String> named = files.keySet().stream()
                .filter(path -> ("/" + path).endsWith("/" + AGENT))
                .toList();
        long top = named.stream().mapToLong(JavaFiles::depthOf).min().orElse(0);
        List<String> candidates = named.isEmpty()
                ? files.keySet().stream()
                        .filter(path ->
                                !path.endsWith("Eval.java") && textOf(path).contains("void main"))
                        .toList()
                : named.stream().filter(path -> depthOf(path) == top).toList();
        if (candidates.size() > 1 && !named.isEmpty()) {
            throw Stop.usage(
                    "There are several agents: " + Text.shorten(String.join(", ", candidates), 300) + ". Keep one.");
        } else if (candidates.size() != 1) {
            throw Stop.usage("There is no " + AGENT + ", in a folder or a zip. A link does not count.");
        }
        return candidates.get(0);
    }

    private static long depthOf(String path) {
        return path.chars().filter(c -> c == '/').count();
    }

    private String textOf(String path) {
        return requireNonNull(files.get(path)).text();
    }

    String nameAsHandedIn(String path) {
        return requireNonNull(files.get(path)).handedIn();
    }

    /** What the files beside and below the agent ask for. Our Jackson is there unless they name another. */
    List<String> libraries(String agent) {
        String folder = agent.replaceFirst("[^/]*$", "");
        List<String> named = files.keySet().stream()
                .filter(path -> path.startsWith(folder))
                .flatMap(path -> DEPS.matcher(textOf(path)).results())
                .flatMap(line -> Stream.of(line.group(1).split("[\\s,;]+")))
                .filter(word -> word.matches(Libraries.NAME))
                .toList();
        boolean hasJackson = named.stream().anyMatch(name -> name.contains(":jackson-databind:"));
        return Stream.concat(hasJackson ? Stream.empty() : Stream.of(Libraries.JACKSON), named.stream())
                .distinct()
                .toList();
    }

    /** As UTF-8. In the sandbox they are read as another user. */
    void writeTo(Path folder) throws IOException {
        for (String path : files.keySet()) {
            Files.createDirectories(requireNonNull(folder.resolve(path).getParent()));
            Files.writeString(folder.resolve(path), textOf(path));
        }
        try (Stream<Path> all = Files.walk(folder)) {
            all.map(Path::toFile).forEach(file -> {
                file.setReadable(true, false);
                file.setExecutable(file.isDirectory(), false);
            });
        }
    }
}

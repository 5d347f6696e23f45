package tenday.tools;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import tenday.files.Lines;
import tenday.files.Workspace;
import tenday.loop.Access;
import tenday.loop.Arguments;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.process.FileNames;
import tenday.process.Platform;
import tenday.search.FileTest;
import tenday.search.FileWalk;
import tenday.search.FoundFile;
import tenday.search.Glob;
import tenday.search.Regex;
import tenday.search.RequiredText;
import tenday.text.Text;
import tenday.text.Utf8;

/** Finds lines in the files that {@code searchable} lets through. */
public record Search(Workspace workspace, Predicate<Path> searchable) implements Tool {
    private static final int PAGE = 60;
    private static final int SHOWN = 240;
    private static final int MAX_LINE_BYTES = 6 * 1024 * 1024;
    private static final long MAX_CHARS = 256 * 1024 * 1024;
    private static final int BATCH = 256;
    static final ToolSpec SPEC = ToolSpec.of("search", """
            Find lines that match a regular expression; returns path:line:text. Skips binary files and what
            .gitignore names. Start the pattern with (?i) to ignore case. To list files, use bash.
            """, """
            {"type": "object", "required": ["pattern"], "properties": {
              "pattern": {"type": "string"},
              "path": {"type": "string", "description": "A file or folder, default the project folder"},
              "glob": {"type": "string", "description": "Only these files, such as *.java"},
              "offset": {"type": "integer", "minimum": 1, "description": "First match to show, from 1"}}}
            """)
            .declaring(arguments -> List.of(new Access(Access.Kind.SEARCH, start(arguments))));

    @Override
    public ToolSpec spec() {
        return SPEC;
    }

    @Override
    public boolean readOnly(Arguments arguments) {
        return true;
    }

    @Override
    public String run(Arguments arguments) throws ToolException, IOException, InterruptedException {
        Scan scan = new Scan(arguments.text("pattern"), arguments.positive("offset", 1));
        String path = arguments.text("path", "");
        // Windows has no name with a star, and takes none as a path.
        if (path.contains("*")
                && (Platform.isWindows(workspace.root().getFileSystem()) || !Files.exists(workspace.resolve(path)))) {
            throw new ToolException("path takes one file or folder. Give a pattern as glob instead.");
        }
        Path start = workspace.resolve(start(arguments));
        String globText = arguments.text("glob", "").replaceFirst("^\\./", "/");
        Glob glob = Glob.parse(globText.isEmpty() ? "*" : globText, true)
                .orElseThrow(() -> new ToolException("The glob is not valid. Use one like *.java or src/**/*.{c,h}."));
        if (!Files.isDirectory(start)) {
            workspace.requireText(start);
        }

        Function<Path, String> names = file -> file.startsWith(workspace.root())
                ? workspace.name(file)
                : (path + "/" + FileNames.relative(start, file)).replaceFirst("/$", "");
        Predicate<Path> wanted = file ->
                globText.isEmpty() || glob.matches(names.apply(file)) || glob.matches(FileNames.relative(start, file));
        // Files are checked side by side, and then dealt with in order. What the walk leaves out waits its turn.
        List<Supplier<FilePrecheck>> batch = new ArrayList<>();
        FileWalk walk = new FileWalk(
                start, workspace.root(), file -> batch.add(() -> new FilePrecheck(file, FilePrecheck.Kind.LEFT_OUT)));
        Predicate<FoundFile> showable = FileTest.forOneWalk(searchable);
        for (boolean more = true; more && !scan.stopped; ) {
            FileWalk.File next = walk.nextFile();
            more = next != null;
            if (next != null && wanted.test(next.path())) {
                batch.add(() -> FilePrecheck.at(next, showable, scan.required));
            }
            if (!more || batch.size() >= BATCH) {
                for (FilePrecheck precheck :
                        batch.parallelStream().map(Supplier::get).toList()) {
                    if (!scan.stopped) {
                        take(precheck, scan, names, wanted);
                    }
                }
                batch.clear();
            }
        }
        return found(scan) + scan.skipped;
    }

    private void take(FilePrecheck precheck, Scan scan, Function<Path, String> names, Predicate<Path> wanted)
            throws IOException, InterruptedException {
        Path file = precheck.file();
        switch (precheck.kind()) {
            case NO_MATCH -> scan.files++;
            case WORTH_READING -> scan.read(file, names.apply(file));
            case PROTECTED -> scan.skipped.add("protected");
            case BINARY -> scan.skipped.add("binary or UTF-16", names.apply(file));
            case LEFT_OUT -> {
                if (!Files.isDirectory(file) && !wanted.test(file)) {
                    return;
                } else if (searchable.test(file)) {
                    scan.skipped.add("ignored or unreadable (give one as path to search it)", names.apply(file));
                } else {
                    scan.skipped.add("protected");
                }
            }
        }
    }

    private static String start(Arguments arguments) throws ToolException {
        return arguments.text("path", "").isEmpty() ? "." : arguments.text("path");
    }

    private static String found(Scan scan) {
        if (scan.files == 0) {
            return "[no file was searched: there is no text file here that is not ignored and matches the glob, such as *.{java,xml}]";
        }
        return scan.found > 0 && scan.found < scan.offset
                ? "[there are only " + scan.found + " matches: use a smaller offset]"
                : scan.page.toString();
    }

    /** One search under way. Whatever it leaves out, it says so. */
    private static final class Scan {
        final StringJoiner page = new StringJoiner("\n").setEmptyValue("[no matches]");
        final Skipped skipped = new Skipped();
        final Pattern pattern;
        final RequiredText required;
        final long offset;
        long files;
        long found;
        long chars;
        boolean sawCutLine;
        boolean stopped;

        Scan(String pattern, int offset) throws ToolException {
            this.pattern = Regex.compile(pattern);
            required = new RequiredText(pattern);
            this.offset = offset;
        }

        void read(Path file, String name) throws IOException, InterruptedException {
            files++;
            boolean utf8 = true;
            try (Lines lines = new Lines(file, MAX_LINE_BYTES)) {
                while (!stopped && lines.next()) {
                    // Decoding takes five times a line's size, so parallel searches take turns at long ones.
                    synchronized (lines.byteCount() > 1024 * 1024 ? Scan.class : this) {
                        String text = lines.text();
                        match(name + ":" + lines.number() + ":", text);
                        if (utf8 && Utf8.isGarbled(text) && !lines.isUtf8()) {
                            utf8 = false;
                            skipped.add("in part, not being UTF-8 (only ASCII can match)", name);
                        }
                    }
                    if (lines.isCut() && !sawCutLine) {
                        sawCutLine = true;
                        page.add("[only the first 6 MB of a line are searched, as in " + name + "]");
                    }
                }
            }
        }

        private void match(String place, String text) {
            chars += text.length() + 1;
            Matcher matcher = pattern.matcher(text);
            if (chars > MAX_CHARS) {
                stop("[stopped at " + place + " after 256 MB: narrow path or glob, or use grep]");
            } else if (required.mayBeIn(text) && matcher.find()) {
                found++;
                if (found >= offset + PAGE) {
                    stop("[there is more: narrow the search, or go on with offset=" + found + "]");
                } else if (found >= offset) {
                    page.add(place + around(matcher.start(), text));
                }
            }
        }

        private static String around(int match, String text) {
            if (text.length() <= SHOWN || match <= SHOWN / 2) {
                return Text.shorten(text, SHOWN);
            }
            return "…" + Text.shorten(text.substring(text.offsetByCodePoints(match, -SHOWN / 4)), SHOWN);
        }

        private void stop(String why) {
            page.add(why);
            stopped = true;
        }
    }
}

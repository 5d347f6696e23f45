package tenday.permissions;

import static java.util.Objects.requireNonNullElse;

import com.google.re2j.Pattern;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Predicate;
import tenday.commands.Effect;
import tenday.commands.Subcommands;
import tenday.files.ToolPaths;
import tenday.loop.ToolException;
import tenday.process.FileNames;
import tenday.process.Platform;
import tenday.search.Glob;
import tenday.text.Utf8;

/** One entry of a rule file, such as bash(git push*) or read(secrets/**). docs/permissions.md has the syntax. */
final class Rule {
    private static final Pattern FORM = Pattern.compile("(?is)\\s*(bash|read|write|tool)\\s*(?:\\((.*)\\))?\\s*");

    private static final Pattern WINDOWS_PATH = Pattern.compile("\\\\[\\w.]");
    // In a rule that must hold, private\* is more likely a Windows path than a name with a star in it.
    private static final Pattern UNCLEAR_BACKSLASH = Pattern.compile("\\\\([^\\[\\]{}]|$)");

    final String kind;
    private final String text;
    private final String pattern;
    private final Predicate<String> matcher;
    private final Places places;
    private final boolean tightens;

    /** A rule that tightens is read widely, and one that allows narrowly. The exception's message says what is wrong. */
    Rule(String text, boolean tightens, Places places) {
        // A no-break space, pasted from a web page, would keep a rule from ever matching.
        var form = FORM.matcher(text.replace('\u00A0', ' '));
        if (!form.matches()
                || (form.group(2) != null
                        && (form.group(2).isBlank() || form.group(2).matches("(?s).*\\)[ ,]*\\w+\\(.*")))) {
            throw new IllegalArgumentException(
                    "is not a rule. Write bash(git push*), read(secrets/**), write(pom.xml) or tool(NAME)");
        }
        if (Utf8.isGarbled(text)) {
            throw new IllegalArgumentException("has unreadable characters. Save the file as UTF-8");
        }
        this.text = text.strip();
        this.places = places;
        this.tightens = tightens;
        kind = form.group(1).toLowerCase(Locale.ROOT);
        pattern = form.group(2) == null
                ? "*"
                : form.group(2).strip().replaceFirst("^//+", "/").replaceFirst("^:\\*$", "*");
        if (kind.equals("tool") && pattern.matches("(?i)bash|search|(read|write|edit)_file")) {
            throw new IllegalArgumentException(
                    "could never match. The built-in tools are covered by bash, read and write");
        }
        matcher = kind.equals("read") || kind.equals("write") ? pathMatcher() : wildcard();
    }

    /** The rule that allows just this. */
    static String exactly(String kind, String subject) {
        return kind + "(" + subject.replaceAll(kind.equals("bash") ? "[*\\\\]" : "[*?\\[{\\\\]", "\\\\$0") + ")";
    }

    private Predicate<String> wildcard() {
        if (pattern.replaceAll("'[^']*'|\"[^\"]*\"", "").chars().anyMatch(c -> "|;&<>()".indexOf(c) >= 0)) {
            throw new IllegalArgumentException(
                    "could never match. A rule is about one command, without | ; & < > or ( )");
        }
        // CommandForms takes the quotes and the program's folder off a command, so they come off the rule too.
        String written = tightens ? unquoted(pattern).replaceFirst("^\\S*/", "").replaceAll("\\s+", " ") : pattern;
        // "rm *" covers a bare rm too, which is what xargs rm comes down to.
        // "mvn:*" is Claude Code's way to write that, and also covers the test:unit of "npm run test:*".
        boolean anyArguments = written.endsWith(" *") || written.endsWith(":*");
        String rest = anyArguments ? written.substring(0, written.length() - 2) : written;
        StringBuilder regex = new StringBuilder(tightens ? "(?is)" : "(?s)");
        for (int i = 0; i < rest.length(); i++) {
            boolean escaped = rest.charAt(i) == '\\' && i + 1 < rest.length();
            i += escaped ? 1 : 0;
            regex.append(!escaped && rest.charAt(i) == '*' ? ".*" : Pattern.quote(rest.substring(i, i + 1)));
        }
        Pattern compiled =
                Pattern.compile(regex + (anyArguments ? written.endsWith(":*") ? "(?:[ :].*)?" : "(?: .*)?" : ""));
        return subject -> compiled.matches(tightens ? unquoted(subject) : subject);
    }

    private static String unquoted(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("['\"]", "");
    }

    /** Matches names as {@link Places#nameAsWritten} gives them: relative inside the workspace, absolute outside. */
    private Predicate<String> pathMatcher() {
        // To protect all that is in a folder, the folder itself must not be moved, copied or removed.
        String glob = pattern.replaceFirst(tightens ? "(?<=.)/(\\*\\*)?$" : "(?<=.)/$", "");
        if (pattern.matches(".*(\\$\\{?[A-Z]|%\\w+%).*")) {
            throw new IllegalArgumentException("has a variable, which is not expanded. Write ~/ for your home folder");
        }
        if (glob.startsWith("~/")) {
            glob = places.userHome.replace(places.workspace.getFileSystem().getSeparator(), "/") + glob.substring(1);
        }
        Path base = places.workspace;
        for (; glob.startsWith("../"); glob = glob.substring("../".length())) {
            base = requireNonNullElse(base.getParent(), base);
        }
        if (!base.equals(places.workspace)) {
            glob = FileNames.spell(base).replaceFirst("/$", "") + "/" + glob;
        }
        Predicate<String> asWritten = globMatcher(rooted(glob));
        return tightens && rooted(glob).startsWith("/")
                ? asWritten.or(globMatcher(rooted(throughLinks(glob))))
                : asWritten;
    }

    /** On macOS /tmp is really /private/tmp, and files are judged by their real names. */
    private String throughLinks(String glob) {
        String folder = glob.replaceFirst("(?s)/[^/]*[*?\\[{\\\\].*", "");
        try {
            String real =
                    folder.isEmpty() ? "" : FileNames.spell(Places.real(ToolPaths.resolve(places.workspace, folder)));
            return real.replaceAll("[*?\\[{\\\\]", "\\\\$0") + glob.substring(folder.length());
        } catch (ToolException notAPath) {
            return glob;
        }
    }

    private Predicate<String> globMatcher(String glob) {
        boolean absolute = glob.startsWith("/");
        Glob parsed = Glob.parse(fold(glob.replaceFirst("^\\./", "/")), true)
                .filter(valid -> !(tightens ? UNCLEAR_BACKSLASH : WINDOWS_PATH)
                        .matcher(pattern)
                        .find())
                .orElseThrow(() -> new IllegalArgumentException(
                        "has a pattern that is not valid. Close each { and [, and write / between folders"));
        String root = rooted(FileNames.spell(places.workspace).replaceFirst("/?$", "/"));
        return given -> {
            String name = rooted(given);
            boolean outside = name.startsWith("/");
            String whole = (outside ? name : root + name).substring(1);
            return ((absolute || (tightens && outside)) && within(parsed, fold(whole)))
                    || (!outside && (tightens || !absolute) && within(parsed, fold(name)));
        };
    }

    /** On Windows, C:/work becomes /c/work, as in Git Bash. So on any system an absolute name starts with a slash. */
    private String rooted(String name) {
        boolean hasDrive = name.startsWith(":/", 1) && Platform.isWindows(places.workspace.getFileSystem());
        return hasDrive
                ? "/" + Character.toLowerCase(name.charAt(0)) + name.substring(2)
                : name.startsWith("//") ? name.substring(1) : name;
    }

    /** A rule for a folder covers all that is in it. */
    private static boolean within(Glob glob, String path) {
        return glob.matches(path) || (path.contains("/") && within(glob, path.substring(0, path.lastIndexOf('/'))));
    }

    /** An é is stored as one character or as two, depending on the system. */
    private String fold(String name) {
        return tightens ? Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT) : name;
    }

    boolean covers(Effect effect) {
        if (effect instanceof Effect.Run run) {
            return kind.equals("bash")
                    && (matcher.test(run.command())
                            || Subcommands.bare(run.command()).filter(matcher).isPresent()
                            || (tightens && run.forms().stream().anyMatch(matcher)));
        } else if (effect instanceof Effect.Unknown unknown) {
            return kind.equals("bash")
                    && tightens
                    && (matcher.test(unknown.command())
                            || unknown.forms().stream().anyMatch(matcher));
        } else if (effect instanceof Effect.Read read) {
            return kind.equals("read") && matches(read.path());
        } else if (effect instanceof Effect.Look look) {
            return kind.equals("read") && !tightens && matches(look.path());
        } else if (effect instanceof Effect.Write write) {
            return kind.equals("write") && matches(write.path());
        }
        return effect instanceof Effect.Use use && kind.equals("tool") && matcher.test(use.tool());
    }

    /** For a file with no link on its path, by the name that {@link Places#nameAsWritten} gives it. */
    boolean coversFile(String name) {
        return matcher.test(name);
    }

    private boolean matches(Path path) {
        return tightens
                ? places.aliases(path).stream().map(places::nameAsWritten).anyMatch(matcher)
                : matcher.test(places.name(path));
    }

    /** Whether it names this very file, and does not just happen to cover it. */
    boolean names(Effect effect, Path path) {
        return covers(effect) && !pattern.contains("*") && ("/" + pattern).endsWith("/" + path.getFileName());
    }

    @Override
    public String toString() {
        return text;
    }
}

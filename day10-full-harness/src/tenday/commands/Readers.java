package tenday.commands;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.process.FileNames;
import tenday.search.Glob;

/** The everyday programs that only look, and which files they look at. */
record Readers(Folder folder) {
    private static final Map<String, String> SHOW_CONTENT = Map.of(
            "cat", "AbeEnstTv number",
            "head", "0qvn:c: lines: bytes:",
            "tail", "0qvn:c: lines: bytes:",
            "wc", "clmwL lines words bytes chars",
            "nl", "b:n:w:s:",
            "cut", "sb:c:d:f: delimiter: fields:",
            "sort", "bdfghnruVk:t: reverse unique numeric-sort",
            "cmp", "ls",
            "sha256sum", "",
            "file", "bi mime-type");
    private static final Map<String, String> SHOW_NAMES = Map.of(
            "ls", "1aAdFGhilnprRsStX all color group-directories-first",
            "du", "achkmsd: max-depth:",
            "stat", "c:",
            "tree", "adfL:I:",
            "realpath", "");
    private static final Map<String, String> TOUCH_NO_FILE = Map.of(
            "pwd",
            "LP",
            "true",
            "",
            "false",
            "",
            "tr",
            "cds",
            "basename",
            "",
            "dirname",
            "",
            "which",
            "a",
            "uname",
            "amrs",
            "whoami",
            "",
            "seq",
            "");
    private static final String GREP = "0EFGPHIRabchilLnoqrsvwxA:B:C:e:m: color line-number ignore-case recursive count"
            + " files-with-matches invert-match extended-regexp fixed-strings include: exclude: exclude-dir:";
    // Seds disagree on a / between brackets, so only simple brackets will do.
    private static final String REGEX = "/(?:[^/\\\\\\[\n]|\\\\[^\nc]|\\[\\^?[\\w .-]+])*+/";
    private static final String ADDRESS = "(?:\\d+|\\$|" + REGEX + ")";
    // Printing, deleting, and a substitution with no flag that writes or runs.
    private static final Pattern SED = Pattern.compile(
            " *(?:" + ADDRESS + "(?:, *(?:" + ADDRESS + "|\\+\\d+))?)? *(?:[pdq=]|s" + REGEX + "[^/\\\\\n]*/[gp]*)");
    private static final Set<String> FIND_FLAGS = Set.of(
            "-print", "-print0", "-ls", "-empty", "-prune", "-quit", "-not", "-o", "-or", "-a", "-and", "!", "(", ")");
    private static final Pattern FIND_TESTS =
            Pattern.compile("-(i?name|i?path|i?regex|type|m(ax|in)depth|size|mtime|mmin|perm|printf)");

    /** What the command reads. Throws unless that is certain to be all that it does. */
    List<Effect> effects(String program, List<Word> arguments) throws NotUnderstood {
        if (SHOW_CONTENT.containsKey(program)) {
            return each(Options.parse(arguments, SHOW_CONTENT.get(program)).operands(), Effect.Read::new);
        }
        if (SHOW_NAMES.containsKey(program)) {
            return each(Options.parse(arguments, SHOW_NAMES.get(program)).operands(), Effect.Look::new);
        }
        if (TOUCH_NO_FILE.containsKey(program)) {
            Options.parse(arguments, TOUCH_NO_FILE.get(program));
            return List.of();
        }
        return switch (program) {
            case "echo" ->
                each(arguments.stream().filter(word -> word.glob() != null).toList(), Effect.Look::new);
            case "printf" -> { // -v and %n assign to a variable, which may be PATH.
                require(!arguments.isEmpty()
                        && !Pattern.compile("^-|%[^a-zA-Z%]*[hjlLtz]*n")
                                .matcher(Options.plain(arguments.get(0)))
                                .find());
                yield effects("echo", arguments);
            }
            case "date", "java", "command" -> { // Only in the forms that do nothing but print.
                require(arguments.stream().allMatch(word -> word.glob() == null)
                        && (program + " " + String.join(" ", Word.texts(arguments)))
                                .matches("date (\\+\\S+)?|java --?version|command -v [\\w. -]+"));
                yield List.of();
            }
            case "test" -> {
                require(arguments.size() == 2 && Options.plain(arguments.get(0)).matches("-[defsx]"));
                yield each(arguments.subList(1, 2), Effect.Look::new);
            }
            case "uniq" -> { // A second file is written to.
                List<Word> files = Options.parse(arguments, "cdiu").operands();
                require(files.isEmpty()
                        || (files.size() == 1 && files.get(0).equals(arguments.get(arguments.size() - 1))));
                yield each(files, Effect.Read::new);
            }
            case "diff" ->
                recursive(program, Options.parse(arguments, "bBiNqruwU: brief").operands(), file -> false, true);
            case "grep", "egrep", "fgrep" -> grep(Options.parse(arguments, GREP));
            case "sed" -> sed(Options.parse(arguments, "nEre:"));
            case "find" -> find(arguments);
            default -> throw new NotUnderstood("a program that may change things");
        };
    }

    private List<Effect> grep(Options options) throws NotUnderstood {
        List<Word> files = afterScript(options, new ArrayList<>());
        if (!options.has("-r", "-R", "--recursive")) {
            return each(files, Effect.Read::new);
        }
        // Mixed, --include and --exclude depend on their order. Then we count on neither.
        boolean mixed = options.has("--include") && options.has("--exclude");
        Predicate<Path> included = named(options.values("--include"), true);
        Predicate<Path> excluded = named(options.values("--exclude"), false);
        Predicate<Path> excludedFolder = named(options.values("--exclude-dir"), false);
        Predicate<Path> skips = file -> Files.isDirectory(file)
                ? excludedFolder.test(file)
                : !mixed && (excluded.test(file) || (options.has("--include") && !included.test(file)));
        return recursive("grep", files.isEmpty() ? List.of(new Word(".", null)) : files, skips, options.has("-R"));
    }

    /** Only plain globs are relied on. Any other gives the answer that keeps the file in the check. */
    private static Predicate<Path> named(List<String> globs, boolean ifUnsure) {
        return globs.stream()
                .map(text -> Optional.of(text)
                        .filter(plain -> plain.matches("[\\w.*-]+"))
                        .flatMap(plain -> Glob.parse(plain, false))
                        .<Predicate<Path>>map(glob -> file -> glob.matches(FileNames.spell(file)))
                        .orElse(file -> ifUnsure))
                .reduce(file -> false, Predicate::or);
    }

    private List<Effect> recursive(String program, List<Word> starts, Predicate<Path> skips, boolean followsLinks)
            throws NotUnderstood {
        List<Effect> effects = each(starts, Effect.Read::new);
        for (Word start : starts) {
            Path path = folder.resolve(start.text());
            if (Files.isDirectory(path)) {
                effects.add(new Effect.Sweep(program, Folder.filesUnder(path, skips, followsLinks)));
            }
        }
        return effects;
    }

    private List<Effect> sed(Options options) throws NotUnderstood {
        List<String> scripts = new ArrayList<>();
        List<Word> files = afterScript(options, scripts);
        require(Stream.of(String.join(";", scripts).split(";")).allMatch(SED.asMatchPredicate()));
        return each(files, Effect.Read::new);
    }

    /** Grep's pattern and sed's script come after -e, or else as the first operand. Returns the files. */
    private static List<Word> afterScript(Options options, List<String> scripts) throws NotUnderstood {
        scripts.addAll(options.values("-e"));
        if (options.has("-e") || options.operands().isEmpty()) {
            return options.operands();
        }
        scripts.add(Options.plain(options.operands().get(0)));
        return options.operands().subList(1, options.operands().size());
    }

    private List<Effect> find(List<Word> arguments) throws NotUnderstood {
        List<Word> starts = arguments.stream()
                .takeWhile(word -> !word.text().matches("(?s)[-!(].*"))
                .toList();
        for (Iterator<Word> rest = arguments.listIterator(starts.size()); rest.hasNext(); ) {
            String word = Options.plain(rest.next());
            if (FIND_TESTS.matcher(word).matches() && rest.hasNext()) {
                Options.plain(rest.next());
            } else {
                require(FIND_FLAGS.contains(word));
            }
        }
        return each(starts, Effect.Look::new);
    }

    private List<Effect> each(List<Word> files, Function<Path, Effect> effect) throws NotUnderstood {
        List<Effect> effects = new ArrayList<>();
        for (Word file : files) {
            if (!file.text().equals("/dev/null")) {
                effects.add(effect.apply(folder.resolve(file.text())));
            }
        }
        return effects;
    }

    private static void require(boolean harmless) throws NotUnderstood {
        if (!harmless) {
            throw new NotUnderstood("an argument that may write or run something");
        }
    }
}

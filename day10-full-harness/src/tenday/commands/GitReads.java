package tenday.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import tenday.process.FileNames;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.Output;
import tenday.shell.Shell;

/** The git commands that only look. A patch may show any file in the repository, so git is asked which. */
record GitReads(Folder folder, Shell shell) {
    private static final String FORMAT =
            " color no-color stat shortstat numstat name-only name-status patch word-diff unified";
    private static final String HISTORY = "0pwn:S:" + FORMAT
            + " oneline graph decorate all reverse no-merges pretty format abbrev-commit date: since: until: author: grep: max-count:";
    private static final Map<String, String> KNOWN = Map.ofEntries(
            Map.entry("status", "sbuanlo short branch porcelain ignored untracked-files"),
            Map.entry("diff", "pwb" + FORMAT + " cached staged check quiet exit-code"),
            Map.entry("log", HISTORY),
            Map.entry("show", HISTORY),
            Map.entry("blame", "swL:"),
            Map.entry("branch", "arv all list show-current"),
            Map.entry("tag", "l list"),
            Map.entry("remote", "v verbose"),
            Map.entry("stash list", "0n: oneline date:"),
            Map.entry("worktree list", " porcelain"),
            Map.entry(
                    "grep",
                    "0EFGPIHchilLnoqvwA:B:C:e: line-number ignore-case count files-with-matches color no-color"),
            Map.entry("ls-files", "cmo others cached modified exclude-standard"),
            Map.entry("check-ignore", "qv"),
            Map.entry("merge-base", " is-ancestor"),
            Map.entry("rev-parse", " abbrev-ref short git-dir show-toplevel is-inside-work-tree"));
    // With anything but options after them, these make or change something.
    private static final Set<String> ONLY_LIST = Set.of("branch", "tag", "remote", "stash list", "worktree list");

    List<Effect> effects(List<Word> given) throws NotUnderstood, Stop, InterruptedException {
        List<Word> arguments = given.stream()
                .dropWhile(word -> word.text().equals("--no-pager"))
                // Its value may be left out, so only the long form is unambiguous.
                .map(word -> word.text().matches("-U\\d+") && word.glob() == null
                        ? new Word("--unified=" + word.text().substring(2), null)
                        : word)
                .toList();
        String first = arguments.isEmpty() ? "" : Options.plain(arguments.get(0));
        if (first.equals("-C") && arguments.size() > 2) {
            Path other = realFolder(Options.plain(arguments.get(1)));
            List<Effect> effects = new ArrayList<>(List.of(new Effect.Look(other)));
            effects.addAll(new GitReads(new Folder(other), shell).ofVerb(arguments.subList(2, arguments.size())));
            return effects;
        }
        return ofVerb(arguments);
    }

    private Path realFolder(String name) throws NotUnderstood {
        try {
            return folder.resolve(name).toRealPath();
        } catch (IOException e) {
            throw new NotUnderstood("a folder that cannot be followed");
        }
    }

    private List<Effect> ofVerb(List<Word> given) throws NotUnderstood, Stop, InterruptedException {
        List<Word> arguments = given.stream()
                .dropWhile(word -> word.text().equals("--no-pager"))
                .toList();
        String verb = arguments.isEmpty() ? "" : Options.plain(arguments.get(0));
        boolean twoWords = verb.matches("stash|worktree") && arguments.size() > 1;
        verb += twoWords ? " " + Options.plain(arguments.get(1)) : "";
        if (!KNOWN.containsKey(verb)) {
            throw new NotUnderstood("a git command that may change things");
        }
        Options options = Options.parse(arguments.subList(twoWords ? 2 : 1, arguments.size()), KNOWN.get(verb));
        List<String> operands = Word.texts(options.operands());
        if (ONLY_LIST.contains(verb) && !operands.isEmpty()) {
            throw new NotUnderstood("a git command that may change things");
        }
        GitSetup.requireHarmless(ask(GitSetup.SETTINGS_AND_HOOKS));
        if (verb.matches("status|diff|log|show|grep|ls-files")
                && !ask(GitSetup.SUBMODULES).isBlank()) {
            throw new NotUnderstood("a repository that has submodules");
        }
        if (verb.equals("remote")
                && ask("git remote -v").matches("(?s).*(https?://[^/\\s]*@|://[^/@\\s]*:[^/\\s]*@|\\?).*")) {
            throw new NotUnderstood("a remote whose address may hold a password");
        }
        int afterDashes = (int) arguments.stream()
                .dropWhile(word -> !word.text().equals("--"))
                .skip(1)
                .count();
        if (verb.equals("grep")) {
            return searched(options, afterDashes);
        }
        boolean summaryOnly =
                options.has("--stat", "--shortstat", "--numstat", "--name-only", "--name-status", "--quiet");
        boolean patch = options.has("-p", "--patch", "--unified", "--word-diff", "--check")
                || (verb.matches("diff|show") && !summaryOnly);

        List<Effect> effects = new ArrayList<>();
        for (String operand : operands) {
            Path path = folder.resolve(operand);
            effects.add(patch || verb.equals("blame") ? new Effect.Read(path) : new Effect.Look(path));
        }
        if (patch || verb.equals("show")) {
            effects.addAll(shown(verb, options, afterDashes, patch));
        }
        return effects;
    }

    /** Only the work tree may be searched. A commit can hold a secret that has since been deleted. */
    private List<Effect> searched(Options options, int afterDashes) throws NotUnderstood, Stop, InterruptedException {
        List<Word> operands = options.operands();
        int first = options.has("-e") ? 0 : 1;
        if (operands.size() - afterDashes < first
                || (first == 1 && operands.get(0).glob() != null)) {
            throw new NotUnderstood("a git grep with no plain pattern");
        }
        List<String> paths = Word.texts(operands.subList(first, operands.size()));
        List<Effect> effects = new ArrayList<>();
        for (String path : paths) {
            // Before --, a word is a commit. With no --, git refuses one that is both a commit and a file.
            boolean isPath = options.words().contains("--")
                    ? afterDashes == paths.size()
                    : path.matches("[\\w./-]*\\*[\\w./*-]*") || Files.exists(folder.resolve(path));
            if (!isPath) {
                throw new NotUnderstood("a git grep of another commit");
            }
            effects.add(new Effect.Read(folder.resolve(path)));
        }
        effects.add(new Effect.Sweep("git grep", files(folder, "git ls-files -z -- " + Quoting.quote(paths))));
        return effects;
    }

    private List<Effect> shown(String verb, Options options, int afterDashes, boolean patch)
            throws NotUnderstood, Stop, InterruptedException {
        Folder top = new Folder(folder.resolve(ask("git rev-parse --show-cdup").strip()));
        List<String> operands = Word.texts(options.operands());
        if (verb.equals("show") && operands.size() == 1 && operands.get(0).matches("[\\w~^/-]*:[^:]+")) {
            String name = operands.get(0).substring(operands.get(0).indexOf(':') + 1);
            return List.of(new Effect.Read((name.matches("\\.\\.?/.*") ? folder : top).resolve(name)));
        }
        // A file's content can also be asked for by its hash, which tells us no name.
        List<String> objects = operands.stream()
                .flatMap(operand -> Stream.of(operand.split("\\.{2,3}")))
                .toList();
        if (options.operands().stream().anyMatch(word -> word.text().contains(":"))
                || ask("for o in " + Quoting.quote(objects) + "; do git cat-file -t -- \"$o^{}\"; done; true")
                        .matches("(?s).*(blob|tree).*")) {
            throw new NotUnderstood("a git object that has no name");
        }
        if (!patch) {
            return List.of();
        }
        List<String> selection = options.words().stream()
                .filter(word -> !word.matches("--(graph|quiet|check|exit-code|name-.*)?"))
                .toList();
        List<String> subjects = new ArrayList<>(operands);
        if (options.words().contains("--")) {
            subjects.add(subjects.size() - afterDashes, "--");
        }
        String listing = "git " + verb + " " + Quoting.quote(selection)
                + " --name-only --no-renames --no-relative --format= -z " + Quoting.quote(subjects);
        return List.of(new Effect.Sweep("git " + verb, files(top, listing)));
    }

    List<Path> tracked() throws NotUnderstood, Stop, InterruptedException {
        // The repository may be one that failed the check, so it is kept from starting a monitor or fetching.
        return files(folder, "GIT_ALLOW_PROTOCOL=none git -c core.fsmonitor= ls-files -z :/");
    }

    private List<Path> files(Folder base, String command) throws NotUnderstood, Stop, InterruptedException {
        List<Path> files = new ArrayList<>();
        for (String name : ask(command + " | tr '\\0' '\\n' | sort -u")
                .lines()
                .filter(line -> !line.isEmpty())
                .toList()) {
            files.add(base.resolve(name));
        }
        return files;
    }

    /** Giving up on an answer that fails, is slow or is very long costs only a question to the user. */
    private String ask(String command) throws NotUnderstood, Stop, InterruptedException {
        String script = "set -o pipefail; cd " + Quoting.quote(FileNames.spell(folder.path())) + " && { " + command
                + "; } 2>/dev/null";
        try {
            Command answer = Command.run(shell, script, Duration.ofSeconds(5), new Answer());
            if (answer.exitCode().equals(OptionalInt.of(0)) && answer.output().length() < Answer.LIMIT) {
                return answer.output();
            }
        } catch (IOException e) {
            // The same as no answer.
        }
        throw new NotUnderstood("a git command whose files could not be listed");
    }

    private static final class Answer implements Output {
        static final int LIMIT = 2_000_000;
        private final StringBuilder text = new StringBuilder();

        @Override
        public synchronized void append(String piece) {
            text.append(text.length() < LIMIT ? piece : "");
        }

        @Override
        public synchronized String finish() {
            return text.toString();
        }
    }
}

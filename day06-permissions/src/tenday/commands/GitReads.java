package tenday.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import tenday.files.FileNames;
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
    private static final Map<String, String> KNOWN = Map.of(
            "status",
            "sbuanlo short branch porcelain ignored untracked-files",
            "diff",
            "pwb" + FORMAT + " cached staged check quiet exit-code",
            "log",
            HISTORY,
            "show",
            HISTORY,
            "blame",
            "swL:",
            "branch",
            "arv all list show-current",
            "ls-files",
            "cmo others cached modified exclude-standard",
            "check-ignore",
            "qv",
            "rev-parse",
            " abbrev-ref short git-dir show-toplevel is-inside-work-tree");

    List<Effect> effects(List<Word> given) throws NotUnderstood, Stop, InterruptedException {
        List<Word> arguments = given.stream()
                .dropWhile(word -> word.text().equals("--no-pager"))
                // Its value may be left out, so only the long form is unambiguous.
                .map(word -> word.text().matches("-U\\d+") && word.glob() == null
                        ? new Word("--unified=" + word.text().substring(2), null)
                        : word)
                .toList();
        String verb = arguments.isEmpty() ? "" : Options.plain(arguments.get(0));
        if (!KNOWN.containsKey(verb)) {
            throw new NotUnderstood("a git command that may change things");
        }
        Options options = Options.parse(arguments.subList(1, arguments.size()), KNOWN.get(verb));
        List<String> operands = Word.texts(options.operands());
        if (verb.equals("branch") && !operands.isEmpty()) {
            throw new NotUnderstood("a git command that may change things");
        }
        GitSetup.requireHarmless(ask(GitSetup.SETTINGS_AND_HOOKS));
        if (verb.matches("status|diff|log|show|ls-files")
                && !ask(GitSetup.SUBMODULES).isBlank()) {
            throw new NotUnderstood("a repository that has submodules");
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
            int afterDashes = (int) arguments.stream()
                    .dropWhile(word -> !word.text().equals("--"))
                    .skip(1)
                    .count();
            effects.addAll(shown(verb, options, afterDashes, patch));
        }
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
                || ask("for o in " + Word.quote(objects) + "; do git cat-file -t -- \"$o^{}\"; done; true")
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
        String listing = "git " + verb + " " + Word.quote(selection)
                + " --name-only --no-renames --no-relative --format= -z " + Word.quote(subjects);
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
        String script = "set -o pipefail; cd " + Word.quote(FileNames.spell(folder.path())) + " && { " + command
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

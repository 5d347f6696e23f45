package tenday.commands;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import tenday.run.Stop;
import tenday.shell.Shell;

/** Which files a command may touch when we cannot be sure. A guess can only make a verdict stricter. */
record Guesses(Folder folder, Shell shell) {
    private static final int MAX_GUESSES = 2_000;
    private static final int MAX_SWEEPS = 3;
    private static final Set<String> CHANGE_EVERY_OPERAND =
            Set.of("rm", "rmdir", "unlink", "mv", "tee", "touch", "mkdir", "chmod", "chown", "truncate", "shred");
    private static final Set<String> CHANGE_LAST_OPERAND = Set.of("cp", "mv", "ln", "install", "rsync", "uniq");
    private static final Pattern SHOWS_TREE =
            Pattern.compile("(?s)(rg|ag)( .*)?|[ef]?grep (.* )?(-\\w*[rR]|--\\S*recurs).*");
    private static final Pattern SHOWS_TRACKED =
            Pattern.compile("(?s)git (diff|show|grep)( .*)?|git (log|stash) (.* )?(-[puUL]|--patch).*");

    List<Effect> about(List<List<String>> forms) throws Stop, InterruptedException {
        Set<Effect> guesses = new LinkedHashSet<>();
        int sweeps = 0;
        for (List<String> form : forms) {
            for (int i = 1; i < form.size() && guesses.size() < MAX_GUESSES; i++) {
                mention(form, i, guesses);
            }
            String command = String.join(" ", form);
            try {
                if (SHOWS_TREE.matcher(command).matches() && sweeps++ < MAX_SWEEPS) {
                    guesses.add(new Effect.Sweep(form.get(0), searched(form)));
                } else if (SHOWS_TRACKED.matcher(command).matches() && sweeps++ < MAX_SWEEPS) {
                    guesses.add(new Effect.Sweep("git " + form.get(1), new GitReads(folder, shell).tracked()));
                }
            } catch (NotUnderstood tooMuchToList) {
                // Then there is nothing to guess from.
            }
        }
        return List.copyOf(guesses);
    }

    /** Any word may be a file, and so may the end of one such as --file=x, @x or >x. */
    private void mention(List<String> form, int index, Set<Effect> guesses) {
        String program = form.get(0);
        String word = form.get(index);
        boolean last = index == form.size() - 1;
        boolean mayWrite = CHANGE_EVERY_OPERAND.contains(program)
                || (CHANGE_LAST_OPERAND.contains(program) && last)
                || (program.matches("sed|perl")
                        && form.stream().limit(5).anyMatch(option -> option.matches("(?s)-[a-zA-Z]*i.*|--in-place.*")))
                || word.matches("(?s)(\\d?>|of=|--output=).*")
                || form.get(index - 1).matches(program.equals("sort") ? "\\d?>>?|-o" : "\\d?>>?");
        try {
            if (word.length() < 1_000) {
                guesses.add(new Effect.Mention(folder.resolve(word.replaceFirst("^.*[=@:<>]", "")), mayWrite));
                if (word.matches("(?s)[a-zA-Z]:/.*")) { // That colon may be a drive's.
                    guesses.add(new Effect.Mention(folder.resolve(word), mayWrite));
                }
                if (!word.isEmpty() && Files.isDirectory(folder.resolve(word), LinkOption.NOFOLLOW_LINKS)) {
                    if (program.matches("rm|chmod|chown") || (program.equals("mv") && !last)) {
                        guesses.add(new Effect.Tree(folder.resolve(word), true));
                    }
                    if (program.matches("tar|zip") || (program.matches("cp|mv|rsync") && !last)) {
                        guesses.add(new Effect.Tree(folder.resolve(word), false));
                    }
                }
                Path target = folder.resolve(form.get(form.size() - 1));
                if (CHANGE_LAST_OPERAND.contains(program) && !last && Files.isDirectory(target)) {
                    guesses.add(new Effect.Mention(new Folder(target).resolve(word.replaceFirst("^.*/", "")), true));
                }
            }
        } catch (NotUnderstood notAPath) {
            // Then it names no file.
        }
    }

    /** The files under the folder that the last word names, or else under this one. */
    private List<Path> searched(List<String> form) throws NotUnderstood {
        Path named = folder.resolve(form.get(form.size() - 1));
        boolean onlyThat = Files.exists(named)
                && form.size() > 2
                && !form.get(form.size() - 2).startsWith("-")
                && form.stream().noneMatch(word -> word.matches("\\./?"));
        boolean skipsHidden =
                form.get(0).matches("rg|ag") && form.stream().noneMatch(word -> word.matches("-u+|-\\.|--hidden"));
        return Folder.filesUnder(
                onlyThat ? named : folder.path(),
                file -> skipsHidden && String.valueOf(file.getFileName()).startsWith("."),
                false);
    }
}

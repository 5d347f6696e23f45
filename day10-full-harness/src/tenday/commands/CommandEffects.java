package tenday.commands;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import tenday.commands.ShellParser.Part;
import tenday.loop.ToolException;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.shell.Shell;

/** Everything that a command line would do, part by part. The shell is for asking git what a patch would show. */
public record CommandEffects(Path workspace, String userHome, Shell shell) {
    private static final int MAX_LENGTH = 200_000;

    public List<Effect> of(String line) throws ToolException, Stop, InterruptedException {
        if (line.length() > MAX_LENGTH) {
            throw new ToolException(
                    "The command is longer than the limit of 200,000 characters. Use write_file for long text.");
        }
        if (line.contains("\0")) {
            throw new ToolException(
                    "A command cannot hold a NUL character. Write it as an escape, as in printf '\\0'.");
        }
        try {
            return understood(ShellParser.parse(line, userHome), line);
        } catch (NotUnderstood e) {
            List<List<String>> forms = CommandForms.ofText(
                    line.replaceAll("(?<=\\s)(~|\\$HOME)(?=/)", Matcher.quoteReplacement(userHome)));
            List<Effect> effects =
                    new ArrayList<>(List.of(new Effect.Unknown(line, String.valueOf(e.getMessage()), joined(forms))));
            effects.addAll(new Guesses(new Folder(workspace), shell).about(forms));
            return effects;
        }
    }

    private List<Effect> understood(List<Part> parts, String line) throws NotUnderstood, Stop, InterruptedException {
        List<Effect> effects = new ArrayList<>();
        Folder folder = new Folder(workspace);
        for (Part part : parts) {
            for (String file : part.reads) {
                effects.add(new Effect.Read(folder.resolve(file)));
            }
            for (String file : part.writes) {
                effects.add(new Effect.Write(folder.resolve(file)));
            }
            if (!part.words.isEmpty()) {
                requireSettled(part, parts);
                if (part.words.get(0).text().equals("cd")) {
                    folder = cd(part, parts, folder);
                    effects.add(new Effect.Look(folder.path()));
                } else {
                    effects.addAll(run(part, input(part, parts), folder, line));
                }
            }
        }
        return effects;
    }

    /** We look at the disk now. That says nothing about a pattern, or about git, once another part has written. */
    private static void requireSettled(Part part, List<Part> parts) throws NotUnderstood {
        Word program = part.words.get(0);
        boolean dependsOnDisk =
                program.text().equals("git") || part.words.stream().anyMatch(word -> word.glob() != null);
        if (program.glob() != null
                || (dependsOnDisk
                        && parts.stream().limit(parts.indexOf(part)).anyMatch(other -> !other.writes.isEmpty()))) {
            throw new NotUnderstood("a part that depends on what is on the disk by then");
        }
    }

    /** Followed only where it is certain to hold for every later part. */
    private static Folder cd(Part part, List<Part> parts, Folder from) throws NotUnderstood {
        boolean oneChain = parts.stream()
                .allMatch(other -> other.next.matches("&&|\\|") || other.equals(parts.get(parts.size() - 1)));
        int index = parts.indexOf(part);
        boolean certain = part.next.matches("&&|;|\n|")
                && parts.stream().noneMatch(other -> other.next.equals("&"))
                && (index == 0 || (oneChain && parts.get(index - 1).next.equals("&&")));
        if (certain
                && part.words.size() == 2
                && part.reads.isEmpty()
                && part.writes.isEmpty()
                && !Options.plain(part.words.get(1)).startsWith("-")) {
            Path target = from.resolve(part.words.get(1).text());
            try {
                if (Files.isDirectory(target)
                        && Files.isExecutable(target)
                        && target.toRealPath().equals(target.normalize())) {
                    return new Folder(target.normalize());
                }
            } catch (IOException e) {
                // Not a folder that we can follow it into.
            }
        }
        throw new NotUnderstood("a cd that cannot be followed");
    }

    /** The text that a part is fed, as far as the line shows it. To a shell, that is a script. */
    private static List<String> input(Part part, List<Part> parts) {
        List<String> input = new ArrayList<>(part.data);
        int index = parts.indexOf(part);
        if (index > 0
                && parts.get(index - 1).next.equals("|")
                && part.words.get(0).text().endsWith("sh")) {
            input.addAll(parts.get(index - 1).data);
            input.add(
                    parts.get(index - 1).words.stream().skip(1).map(Word::text).collect(joining(" ")));
        }
        return input;
    }

    private List<Effect> run(Part part, List<String> input, Folder folder, String line)
            throws NotUnderstood, Stop, InterruptedException {
        String command = part.words.stream()
                .map(word -> word.glob() == null ? Quoting.quote(word.text()) : word.text())
                .collect(joining(" "));
        List<Word> words = folder.expand(part.words);
        List<List<String>> forms = new ArrayList<>(CommandForms.of(Word.texts(part.words), input));
        forms.addAll(CommandForms.of(Word.texts(words), List.of()));
        String program = words.get(0).text();
        List<Word> arguments = words.subList(1, words.size());
        List<Effect> effects = new ArrayList<>();
        boolean onlyLooks = true;
        try {
            effects.addAll(
                    program.equals("git")
                            ? new GitReads(folder, shell).effects(arguments)
                            : new Readers(folder).effects(program, arguments));
        } catch (NotUnderstood e) {
            onlyLooks = false;
            effects.addAll(new Guesses(folder, shell).about(forms));
            if (!new Wrappers(userHome).showAll(Word.texts(words))) {
                effects.add(new Effect.Unknown(line, program + " with a command that is hidden", joined(forms)));
            }
        }
        effects.add(0, new Effect.Run(command, joined(forms), onlyLooks, line));
        return effects;
    }

    private static List<String> joined(List<List<String>> forms) {
        return forms.stream().map(form -> String.join(" ", form)).distinct().toList();
    }
}

package other;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.regex.Pattern;

/** Decides on each call, from the mode and the rules. */
final class Approvals {
    private static final Pattern HIDDEN = Pattern.compile("(^|/)\\.");

    private final String mode;
    private final Rules rules;
    private final boolean sandboxed;

    Approvals(String mode, Rules rules, boolean sandboxed) {
        this.mode = mode;
        this.rules = rules;
        this.sandboxed = sandboxed;
    }

    Approvals readOnly() {
        return new Approvals("read-only", rules, sandboxed);
    }

    boolean isAuto() {
        return mode.equals("auto");
    }

    private boolean isReadOnly() {
        return mode.equals("read-only");
    }

    private Verdict askUnlessAuto() {
        return isAuto() ? Verdict.FREE : Verdict.ASK;
    }

    Verdict read(String path) {
        return Variant.since(6) ? onPath("read", path) : askUnlessAuto();
    }

    Verdict write(String path) {
        if (!Variant.since(6)) {
            return askUnlessAuto();
        }
        if (isReadOnly()) {
            return Verdict.REFUSE;
        }
        // Only where it leads counts, or a link in an allowed folder would free any file.
        List<String> target = List.of(Workspace.relative(Workspace.follow(path)));
        boolean freed = mode.equals("accept-edits") || rules.allow.catches("write", target);
        return onPath("write", path).orStricter(freed ? Verdict.FREE : askUnlessAuto());
    }

    Verdict tool(String name) {
        return rules.on("tool", List.of(name));
    }

    Verdict move(String from, String to) {
        return read(from).orStricter(write(from)).orStricter(write(to));
    }

    private Verdict onPath(String kind, String path) {
        List<String> names = Workspace.names(path);
        boolean outside = !Workspace.holds(path);
        if (Rules.isSecret(names) || (outside && sandboxed)) {
            return Verdict.REFUSE;
        }
        boolean delicate = outside
                || names.stream().anyMatch(name -> isHidden(kind, name))
                || Workspace.follow(path).startsWith(Environment.agentHome());
        return rules.on(kind, names).orStricter(delicate ? Verdict.ASK : Verdict.FREE);
    }

    private static boolean isHidden(String kind, String name) {
        String judged = kind.equals("read") ? name.replaceFirst("(^|/)\\.gitignore$", "") : name;
        return HIDDEN.matcher(judged).find();
    }

    boolean mayList(String name) {
        return !rules.deny.catches("read", List.of(name));
    }

    /** Whether this is a file whose text can go to the model with no call and no question. */
    boolean mayShow(String path) {
        try {
            return Files.isRegularFile(Workspace.follow(path)) && read(path) == Verdict.FREE;
        } catch (InvalidPathException | FailedCall e) {
            return false;
        }
    }

    Verdict command(String text) {
        if (!Variant.since(6)) {
            return askUnlessAuto();
        }
        CommandLine line = new CommandLine(text);
        if (Variant.stretch() && line.commands().stream().anyMatch(ForcedPush::is)) {
            return Verdict.REFUSE;
        }
        Verdict verdict = byMode(line).orStricter(rules.on("bash", line.spellings()));
        for (String word : line.possiblePaths()) {
            verdict = verdict.orStricter(onNamed(word));
        }
        boolean guarded = !rules.ask.isEmpty() || (Variant.most() && !rules.deny.isEmpty());
        return guarded && line.mayTransform() ? verdict.orStricter(Verdict.ASK) : verdict;
    }

    private Verdict byMode(CommandLine line) {
        boolean plainRead = PlainReads.cover(line, this);
        if (isReadOnly()) {
            return plainRead && Variant.most() ? Verdict.FREE : Verdict.REFUSE;
        }
        boolean allowed = line.isSingle() && rules.allow.catches("bash", List.of(line.text()));
        return plainRead || allowed ? Verdict.FREE : askUnlessAuto();
    }

    private Verdict onNamed(String word) {
        List<String> names;
        try {
            names = Workspace.names(word);
        } catch (InvalidPathException | FailedCall e) {
            names = List.of(word);
        }
        if (Rules.isSecret(names)) {
            return Verdict.REFUSE;
        }
        return rules.on("read", names).orStricter(rules.on("write", names));
    }
}

package tenday.commands;

import java.util.regex.Pattern;

/** What a repository may have without any command that only looks running a program of its choosing. */
final class GitSetup {
    /** Prints the repository's settings and hooks, a line each. It reads no index, since even that can run a program. */
    static final String SETTINGS_AND_HOOKS = """
            git config --list --show-scope --name-only && hooks=$(git rev-parse --git-path hooks) &&
            for hook in "$hooks"/*-*; do [ ! -e "$hook" ] || printf 'hook\\t%s\\n' "${hook##*/}"; done""";

    /** Prints a line for each submodule, which is a repository with settings and hooks of its own. */
    static final String SUBMODULES = "git ls-files --stage :/ | sed -n '/^160000/p'";

    private static final String SETTINGS = String.join(
            "|",
            "core\\.(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks)",
            "core\\.(autocrlf|safecrlf|eol|longpaths|quotepath|hookspath|editor|sshcommand)",
            "extensions\\.(objectformat|refstorage|worktreeconfig)",
            "remote\\..*\\.(url|pushurl|fetch|push|tagopt|gh-resolved)",
            "(user|branch|pull|push|commit|rebase|color|init|gc|lfs|alias|credential|http|submodule)\\..*");
    private static final String HOOKS = ".*\\..*|(pre|post)-(commit|applypatch)|pre-(push|rebase|merge-commit|auto-gc)"
            + "|post-(checkout|merge|rewrite)|(prepare-commit|commit|applypatch)-msg";
    private static final Pattern HARMLESS = Pattern.compile(
            "(system|global|command|unknown)\t.*|(local|worktree)\t(" + SETTINGS + ")|hook\t(" + HOOKS + ")");

    private GitSetup() {}

    /** Goes by what is known to be harmless. Git has dozens of settings that name a program, and gains more. */
    static void requireHarmless(String settingsAndHooks) throws NotUnderstood {
        for (String line : settingsAndHooks.lines().toList()) {
            if (!HARMLESS.matcher(line).matches()) {
                throw new NotUnderstood("a repository that has " + line.replace('\t', ' '));
            }
        }
    }
}

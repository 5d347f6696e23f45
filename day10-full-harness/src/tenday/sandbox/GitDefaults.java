package tenday.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tenday.process.FileNames;
import tenday.process.Processes;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.HeadAndTail;
import tenday.shell.LocalShell;

/**
 * Makes a commit in the sandbox what it would be outside, or makes it fail. The user's plain settings are copied, and
 * each program of theirs is replaced by one that refuses. The rest of ~/.gitconfig may hold tokens, and stays hidden.
 */
final class GitDefaults {
    private static final String REFUSAL = "echo This needs a git hook, filter or key from outside the sandbox."
            + " Run it with outside_sandbox. >&2; exit 1";

    // A commit is refused from the start, so that it still is if this script does not get to its end.
    private static final String HOOKS = """
            mkdir "$to/hooks"
            for hook in "$to"/hooks/{prepare-commit-msg,pre-applypatch}; do
              printf '#!/bin/sh\\n%s\\n' "$refusal" >"$hook" && chmod +x "$hook"
              [ -x "$hook" ] || ln -sf "$(type -P false)" "$hook" # This disk runs no programs.
            done
            git config --file "$to/overrides" core.hooksPath "$to/hooks"
            """;

    private static final String PLAIN_SETTINGS = """
            ours() { git config --file "$to/config" "$@"; }
            users() { git config --global --includes "$@"; }
            plain='user.(name|email)|(author|committer|i18n)[.].*|init.defaultbranch|commit.cleanup|tag.gpgsign'
            users -z --get-regexp "^($plain|core.(autocrlf|eol|safecrlf|commentchar|hookspath))$" |
              while IFS= read -r -d '' entry; do
                [[ $entry == *$'\\n'* ]] && ours "${entry%%$'\\n'*}" "${entry#*$'\\n'}" || ours "$entry" true
              done
            for pair in excludesFile:ignore attributesFile:attributes; do
              key=core.${pair%:*} name=${pair#*:}
              file=$(users --path $key) || file=${XDG_CONFIG_HOME:-~/.config}/git/$name
              [[ $file == /* && -f $file ]] && cp "$file" "$to/$name" && ours $key "$to/$name"
            done
            """;

    // Git passes over a filter that fails, unless it is required. A required one needs both directions.
    private static final String FILTERS = """
            git config --name-only --get-regexp '^filter[.].+[.]' | while read -r key; do
              filter=${key%.*} program=cat
              users --get-regexp '^filter[.]' | grep -qF "$filter." && program=$refusal
              ours "$filter.clean" "$program"; ours "$filter.smudge" "$program"; ours "$filter.required" true
            done
            printf '[include]\\npath = /etc/gitconfig\\n' >>"$to/config"
            """;

    private static final String ALLOW_COMMITS = """
            [[ $(git config --bool commit.gpgSign) == true ]] && exit
            users --get-regexp '^(hook|trailer)[.]' && exit
            git config --local --get-regexp '^include' && exit
            hooks=$(git rev-parse --git-path hooks || git config --path core.hooksPath || echo hooks)
            repository=$(cd "$(git rev-parse --git-common-dir || echo .)" && pwd -P)
            for hook in "$hooks"/{{pre,post,pre-merge}-commit,{prepare-commit,commit,applypatch}-msg,pre-applypatch}; do
              [ -x "$hook" ] || continue
              real=$(realpath "$hook")
              [[ $real == "$(pwd -P)"/* || $real == "$repository"/* ]] || exit
            done
            : >"$to/overrides"
            """;

    private final Path folder;
    private final Processes processes;
    private boolean copied;

    GitDefaults(Path privateFolder, Processes processes) throws IOException {
        this.folder = Files.createDirectory(privateFolder.resolve("git"));
        this.processes = processes;
    }

    /** The copied settings are the weakest, so a repository's own identity still wins. The overrides are the strongest. */
    SandboxExtras extras() {
        return new SandboxExtras(
                Optional.empty(),
                List.of(folder),
                List.of(),
                Map.ofEntries(
                        Map.entry("GIT_CONFIG_SYSTEM", FileNames.spell(folder.resolve("config"))),
                        Map.entry("GIT_CONFIG_COUNT", "1"),
                        Map.entry("GIT_CONFIG_KEY_0", "include.path"),
                        Map.entry("GIT_CONFIG_VALUE_0", FileNames.spell(folder.resolve("overrides")))));
    }

    /** Waits for the first command, so that a run starts no later for it. */
    synchronized void copy() throws IOException, Stop {
        try {
            if (!copied) {
                String script = "to=" + Quoting.quote(FileNames.spell(folder)) + " refusal=" + Quoting.quote(REFUSAL)
                        + "\n" + HOOKS + PLAIN_SETTINGS + FILTERS + ALLOW_COMMITS;
                Command.run(new LocalShell(processes), script, Duration.ofSeconds(5), new HeadAndTail());
                copied = true;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

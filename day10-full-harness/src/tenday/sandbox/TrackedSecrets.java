package tenday.sandbox;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import tenday.process.FileNames;
import tenday.process.Quoting;

/**
 * Git fails on a tracked file that it cannot open, and a hidden file is one. So while commands run, such files are
 * marked in the index as ones to leave alone. Both scripts run inside the sandbox.
 */
record TrackedSecrets(Path workTree, Path gitFolder) {
    // Nobody approves these scripts, so git may start no program of the repository's choosing.
    private static final String QUIET_GIT =
            "g() { GIT_ALLOW_PROTOCOL=none git -c core.fsmonitor= -c core.hooksPath=/dev/null --literal-pathspecs \"$@\"; };"
                    + " case $(g config --show-scope --name-only --get-regexp '^filter\\.') in *local*|*worktree*) exit;; esac; ";

    /** The names are noted first, so that a later command can unmark them after a crash. */
    private Path note() {
        return gitFolder.resolve("tenday-hidden");
    }

    boolean areMarked() {
        return Files.isRegularFile(note(), LinkOption.NOFOLLOW_LINKS);
    }

    /** Empty if nothing is hidden here. What the user has marked stays the user's. */
    String marking(List<Path> hidden) {
        List<String> names = hidden.stream()
                .filter(file -> file.startsWith(workTree))
                .map(FileNames::spell)
                .toList();
        return names.isEmpty()
                ? ""
                : script("g ls-files -tz -- " + Quoting.quote(names) + " | while IFS= read -r -d '' entry; do"
                        + " [[ $entry == H* ]] && printf '%s\\0' \"${entry:2}\" | tee -a \"$note\"; done"
                        + " | g update-index --skip-worktree -z --stdin");
    }

    String unmarking() {
        return script("[ ! -e \"${note%/*}/index.lock\" ] && while IFS= read -r -d '' name; do"
                + " g update-index --no-skip-worktree -- \"$name\"; :; done <\"$note\" && rm \"$note\"");
    }

    private String script(String body) {
        return "(cd " + Quoting.quote(FileNames.spell(workTree)) + " || exit; note="
                + Quoting.quote(FileNames.spell(note())) + "; " + QUIET_GIT + body + ") >/dev/null 2>&1; ";
    }
}

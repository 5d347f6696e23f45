package tenday.permissions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tenday.permissions.Decision.Verdict;
import tenday.shell.Command;
import tenday.shell.HeadAndTail;
import tenday.shell.LocalShell;
import tenday.shell.Shell;

/** A seeded property test: real bash runs every generated command that the gate would let through unasked. */
@Tag("slow")
class RealBashTest extends PolicyTestBase {
    // Every path is relative and stays inside the test's folders, so even a wrong verdict can harm nothing else.
    private static final List<String> PROGRAMS = List.of(
            "ls",
            "cat",
            "head",
            "grep",
            "grep -r",
            "grep -r KEY",
            "sed",
            "sed -n",
            "sort",
            "uniq",
            "find",
            "find .",
            "echo",
            "printf",
            "diff",
            "cd",
            "git diff",
            "git status",
            "git grep KEY",
            "git -C conf grep",
            "touch",
            "tee",
            "cut -c1-");
    private static final List<String> WORDS = List.of(
            "a.txt",
            "b.txt",
            "new",
            "src",
            "src/deep",
            "conf",
            "link",
            "innocent",
            "hard",
            ".env",
            ".e*",
            "*",
            "*.txt",
            "*/*",
            "c*/d*",
            ".",
            "-",
            "--",
            "-o",
            "-i",
            "-n",
            "-r",
            "-R",
            "-e",
            "-c",
            "-N",
            "-delete",
            "-fprint",
            "-name",
            "--output=new",
            "--include=*",
            "--exclude=*.txt",
            "p",
            "1p",
            "'w new'",
            "s/a/b/",
            "KEY",
            "'.e'nv",
            "\"a.txt\"",
            "''");
    private static final List<String> NOISE = List.of(
            ">",
            ">>",
            "2>",
            ">&",
            "<",
            "2>&1",
            ">/dev/null",
            "<<<",
            "<<E\n",
            "<<'E'\n",
            "\nE\n",
            "'",
            "\"",
            "\\",
            "\\\n",
            "#",
            "$",
            "$(touch new)",
            "`touch new`",
            "{",
            "}",
            "(",
            ")",
            "!",
            "=",
            "\t",
            "\r");
    private static final List<String> JOINS = List.of("; ", " && ", " || ", " | ", "\n");

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String command(Random random) {
        StringBuilder command = new StringBuilder();
        for (int parts = 1 + random.nextInt(3); parts > 0; parts--) {
            command.append(pick(PROGRAMS, random));
            for (int words = random.nextInt(4); words > 0; words--) {
                command.append(
                        random.nextInt(5) == 0
                                ? " ".repeat(random.nextInt(2))
                                        + pick(NOISE, random)
                                        + " ".repeat(random.nextInt(2))
                                        + pick(WORDS, random)
                                : " " + pick(WORDS, random));
            }
            command.append(parts > 1 ? pick(JOINS, random) : "");
        }
        return command.toString();
    }

    /** Every name and content, but for git's index, in which git diff may refresh cached file times. */
    private Map<Path, String> snapshot() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        for (Path root : List.of(workspace, outside)) {
            try (Stream<Path> all = Files.walk(root)) {
                for (Path file :
                        all.filter(found -> !found.endsWith(".git/index")).toList()) {
                    files.put(
                            file,
                            Files.isRegularFile(file)
                                    ? Files.getLastModifiedTime(file) + Files.readString(file, ISO_8859_1)
                                    : "");
                }
            }
        }
        return files;
    }

    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    void whateverRunsUnaskedChangesNothingAndShowsNoSecret() throws Exception {
        write("src/-onew", "a file whose name is an option");
        Policy policy = policy(Mode.ASK);
        Shell shell = new LocalShell(agent.processes());
        Map<Path, String> before = snapshot();
        Random random = new Random(Long.getLong("seed", 6));

        for (int ran = 0; ran < Integer.getInteger("commands", 300); ) {
            String command = command(random);
            if (decide(policy, command).verdict() == Verdict.ALLOW) {
                ran++;
                assertThat(Command.run(shell, command, Duration.ofSeconds(20), new HeadAndTail())
                                .output())
                        .as(command)
                        .doesNotContain(SECRET);
                assertThat(snapshot()).as(command).isEqualTo(before);
            }
        }
    }
}

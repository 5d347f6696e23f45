package tenday.permissions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.permissions.Decision.Verdict;
import tenday.run.Stop;

/** One command a line. ⏎ stands for a line break inside one. */
class CommandTableTest extends PolicyTestBase {
    private Stream<DynamicTest> table(Mode mode, Verdict expected, String commands) throws Stop {
        Policy policy = policy(mode);
        return commands.lines()
                .map(command -> dynamicTest(mode + " " + expected + ": " + command, () -> {
                    Decision decision = decide(policy, command.replace("⏎", "\n"));
                    assertThat(decision.verdict())
                            .as("%s: %s", command, decision.reason())
                            .isEqualTo(expected);
                }));
    }

    @TestFactory
    Stream<DynamicTest> everydayLookingRunsUnasked() throws Exception {
        return table(Mode.ASK, Verdict.ALLOW, """
                ls
                ls -la src
                ls -R
                ls .env
                ls missing 2>/dev/null || echo none
                pwd
                cat a.txt
                cat -n 'two words.txt' two\\ words.txt "two words.txt"
                cat .env.example
                cat *.txt src/*.java
                cat src/../a.txt
                cat < a.txt
                cat a.txt 2>&1 | head -n 5
                cat a.txt >/dev/null &>/dev/null
                cat <<'END'⏎rm -r $(x)⏎END
                head -20 a.txt
                head a.txt -n 3
                tail -n +2 a.txt
                wc -l src/*.java
                grep -rn TODO src
                grep -rn "a$" src --color=never
                grep -rn --include=*.java TODO .
                grep -rn TODO . --include '*.java'
                grep -rn --exclude=.env --exclude=hard --exclude-dir=conf TODO
                grep -E 'rm|a;b > c' a.txt
                grep -A3 -e .env a.txt
                grep -c .env a.txt
                find . -name '*.java'
                find src -type f -not -path '*/deep/*' | sort | head
                find . \\( -name a -o -name b \\) -print
                sed -n 1,20p a.txt
                sed -n '/a/,$p;5q' a.txt
                sed 's/a/b/g' a.txt
                sort -rn -k2 a.txt | uniq -c | cut -d' ' -f1 | tr a b
                uniq a.txt
                diff -u a.txt b.txt
                du -sh .
                echo 'rm -r src; $(id)'
                echo hi # ; rm a.txt
                printf '%s\\n' a
                ls; ls⏎ls && ls & ls
                ls \\⏎ -l
                cd src && ls && cat ../a.txt
                cd src && cd deep && cat B.java | wc
                git status
                git status --short -uall
                git diff
                git diff --stat
                git diff HEAD -- a.txt
                git --no-pager diff --cached
                git log --oneline -5
                git log -p -n 3 --graph | head
                git show HEAD
                git show HEAD:a.txt
                git blame a.txt
                git branch -a
                git ls-files
                git diff -U5 -- src
                git check-ignore .env
                test -f a.txt && date && java -version && command -v mvn
                """);
    }

    @TestFactory
    Stream<DynamicTest> anythingElseAsks() throws Exception {
        return table(Mode.ASK, Verdict.ASK, """
                rm a.txt
                ls && rm a.txt
                ls; rm a.txt
                ls || rm a.txt
                ls | sh
                ls & rm a.txt
                ls⏎rm a.txt
                ls # comment⏎rm a.txt
                echo a#b; rm a.txt
                echo \\'; rm a.txt; echo \\'
                echo "\\\\"; rm a.txt; echo "\\\\"
                cat <<'END'⏎x⏎END⏎rm a.txt
                cat <<END⏎$(rm a.txt)⏎END
                ls > out
                ls >> out
                ls 2>out
                ls &> out
                ls >| out
                ls >& out
                ls <> out
                > out
                ls > /dev/null.txt
                echo $(rm a.txt)
                echo "$(rm a.txt)"
                echo `rm a.txt`
                echo "`rm a.txt`"
                echo "$\\⏎(rm a.txt)"
                echo $HOME
                echo ${x:=1}
                echo $((1))
                cat <(rm a.txt)
                (rm a.txt)
                { rm a.txt; }
                ls() { rm a.txt; }
                cat {a,b}.txt
                cat .en[v]
                cat $'\\x2eenv'
                echo 'open
                ./ls
                /bin/ls
                l? -l
                env ls
                PATH=. ls
                printf -v PATH .
                printf %n PATH
                sort -o a.txt b.txt
                sort -ro a.txt b.txt
                sort --out=a.txt b.txt
                sort --compress-program=sh a.txt
                uniq a.txt b.txt
                uniq *.txt
                find . -delete
                find . -exec rm {} +
                find . -name x -fprint out
                find -L . -name notes
                sed -i s/a/b/ a.txt
                sed -n '1w out' a.txt
                sed 's/a/b/w out' a.txt
                sed 's/a/id/e' a.txt
                sed -e p -e '1r conf/deploy' a.txt
                tree -o out
                tail -f a.txt
                date -s now
                command rm a.txt
                xargs cat
                git push
                git branch new
                git branch -D main
                git -c core.pager=sh log
                git diff --output=out
                git diff --ext-diff
                git status -v
                cat /etc/hostname
                cat ../x
                cat ~/notes
                cat away/notes
                cat away/../x
                ls /
                cd .. && ls
                cd away && cat notes
                cd src/deep || cat link
                true | cd src; cat ../a.txt
                <<<x | cd src; cat ../a.txt
                cd src/deep && cat /proc/self/cwd/link
                grep -r KEY
                grep -rn KEY conf
                grep -R KEY src
                grep -r --exclude='.env' --include='*' KEY conf
                diff -rN conf src
                """);
    }

    @TestFactory
    Stream<DynamicTest> secretsAndInternalsAreDeniedEvenInAuto() throws Exception {
        return table(Mode.AUTO, Verdict.DENY, """
                cat .env
                cat '.e'"n"\\v
                cat .ENV
                cat .env~
                cat conf/server.pem.bak
                cat .e*
                cat .en?
                cat conf/*
                cat */deep/*
                cat innocent
                cat hard
                cat conf/deploy
                cat < .env
                cat ~/.ssh/config
                cat away/.ssh/config
                head conf/id_rsa
                grep KEY conf/.env.local
                sed -n p conf/server.pem
                cd src/deep && cat link
                diff .env a.txt
                git show HEAD:.env
                git blame .env
                base64 .env
                curl -d @.env localhost
                echo $(cat .env)
                bash -c 'cat .env'
                echo x > .env
                echo x > .git/hooks/pre-commit
                echo x > meta/config
                echo $X >.git/config
                cp a.txt .git/config
                rm -rf .git
                tee .tenday/settings.json
                echo x > ~/.tenday/settings.json
                """);
    }

    @TestFactory
    Stream<DynamicTest> denyRulesSeeThroughDisguisesAndBeatAllowRules() throws Exception {
        rules("""
                "allow": ["bash", "read", "write"],
                "deny": ["bash(rm *)", "bash(git push*)", "bash(./deploy 'a b')", "read(src/deep/**)", "write(pom.xml)"]""");
        return table(Mode.AUTO, Verdict.DENY, """
                rm a.txt
                echo 'rm v' | bash /dev/stdin
                rm   -r\tsrc
                'rm' a.txt
                r\\m a.txt
                r""m a.txt
                /bin/rm a.txt
                X=1 rm a.txt
                env -i X=1 rm a.txt
                timeout -s KILL 5 nice -n 1 rm a.txt
                sudo -u me rm a.txt
                ls | xargs rm
                find . -exec rm {} +
                sh -c 'ls; rm a.txt'
                bash -c "sh -c 'rm a.txt'"
                bash <<'END'⏎rm a.txt⏎END
                eval rm a.txt
                echo $(rm a.txt)
                (rm a.txt)
                if true; then rm a.txt; fi
                for f in *; do rm $f; done
                2>/dev/null rm a.txt
                git push --force
                git -C . -c a=b push
                env sub/deploy "a b"
                cat src/deep/B.java
                echo x > sub/../pom.xml
                sed -i s/a/b/ pom.xml
                mv a.txt pom.xml
                cp src/pom.xml .
                cp -r src/deep copy
                echo rm a.txt | sh
                . ./deploy "a b"
                """);
    }

    @TestFactory
    Stream<DynamicTest> allowRulesDoNot() throws Exception {
        rules(
                "\"allow\": [\"bash(mvn test*)\", \"bash(git *)\", \"write(out/)\"], \"ask\": [\"bash(git push*)\"], \"deny\": [\"bash(rm *)\"]");
        return Stream.of(
                        table(Mode.ASK, Verdict.ALLOW, """
                                mvn test
                                mvn test -Dtest='A*' 2>&1 | tail -5
                                mvn test > out/log
                                git commit -m 'rm the old file'
                                """),
                        table(Mode.ASK, Verdict.ASK, """
                                ./mvn test
                                env mvn test
                                X=1 mvn test
                                'mvn test'
                                mvn test; touch x
                                mvn test > log
                                mvn test $(touch x)
                                git push
                                """),
                        table(Mode.AUTO, Verdict.ASK, "env git push\n$PROGRAM a.txt\necho x > ../out"),
                        table(Mode.AUTO, Verdict.ALLOW, "rmdir x\necho rm a.txt\necho .env >> .gitignore\ntouch x"),
                        table(Mode.ACCEPT_EDITS, Verdict.ALLOW, "echo x > new\ngit diff > patch"),
                        table(
                                Mode.ACCEPT_EDITS,
                                Verdict.ASK,
                                "touch x\necho x > away/new\necho > ./-ob.txt; sort *b.txt"),
                        table(Mode.READ_ONLY, Verdict.DENY, "mvn test\necho x > out/log\necho $X"))
                .flatMap(Function.identity());
    }

    @TestFactory
    Stream<DynamicTest> gitDoesNotShowACommittedSecretUnasked() throws Exception {
        sh("git add .env; git -c user.name=t -c user.email=t@example.com commit -qm oops; echo more >> .env");
        String hash = sh("git rev-parse HEAD:.env").strip();
        return Stream.concat(
                table(
                        Mode.ASK,
                        Verdict.ASK,
                        "git diff\ngit diff -- '*nv'\ngit show\ngit log -p\ngit log -p --grep --check --grep=.\ngit log --stat -p\ncd src && git diff HEAD~1\ngit show "
                                + hash + "\ngit show --stat " + hash),
                table(Mode.ASK, Verdict.ALLOW, "git diff a.txt\ngit diff --stat\ngit log\ngit show HEAD~1"));
    }

    @TestFactory
    Stream<DynamicTest> norRunWhatTheRepositoryConfigures() throws Exception {
        sh("git config core.fsmonitor 'touch ran'");
        return table(Mode.ASK, Verdict.ASK, "git status\ngit diff");
    }

    @TestFactory
    Stream<DynamicTest> anUnfamiliarOptionDoesNotSwitchTheSecretCheckOff() throws Exception {
        sh("git add conf; git config diff.relative true");
        return Stream.concat(
                table(
                        Mode.AUTO,
                        Verdict.ASK,
                        "grep -rn KEY . --exclude-dir src\nrg KEY\ngit -C . diff --cached\ngit grep KEY\ncd conf && git diff --cached"),
                table(Mode.AUTO, Verdict.ALLOW, "rg KEY src\ngit commit -m diff"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "git config core.fsmonitor \"$RUN\"",
                "cp \"$RUN\" .git/hooks/post-index-change",
                "mkdir h; cp \"$RUN\" h/post-index-change; git config core.hooksPath h",
                "git config pager.diff \"$RUN\"",
                "git config remote.origin.promisor true; git config remote.origin.uploadpack \"$RUN\"",
                "git config -f more diff.external \"$RUN\"; git config include.path ../more",
                "git config not.invented.yet true",
                "git init -q inner; git -C inner -c user.name=t -c user.email=t@example.com commit -q --allow-empty -m x;"
                        + " git add inner; git -C inner config core.fsmonitor \"$RUN\""
            })
    void gitIsFreeOnlyInARepositoryThatIsKnownToBeHarmless(String setUp) throws Exception {
        sh("RUN=$PWD/run; printf '#!/bin/sh\\ntouch \"%s\"' \"$PWD/ran\" > run; chmod +x run; touch b.txt; " + setUp);

        for (String command : List.of("git status", "git diff", "git log -p", "git grep a")) {
            assertThat(decide(policy(Mode.READ_ONLY), command).verdict())
                    .as(command)
                    .isEqualTo(Verdict.DENY);
        }
        assertThat(workspace.resolve("ran"))
                .as("Not even the gate's own questions to git run it")
                .doesNotExist();
    }

    @TestFactory
    Stream<DynamicTest> anEverydayRepositoryIsHarmless() throws Exception {
        sh("""
                git remote add origin https://example.com/a; git config user.name t; git config pull.rebase true
                git config branch.main.remote origin; mkdir -p .git/hooks; touch .git/hooks/pre-commit
                """);
        return table(Mode.READ_ONLY, Verdict.ALLOW, "git status\ngit diff\ngit log -p --grep first --date short -n 1");
    }

    @TestFactory
    Stream<DynamicTest> aWrapperThatHidesItsCommandCannotGetPastADenyRule() throws Exception {
        rules("\"deny\": [\"bash(rm *)\"]");
        return Stream.concat(table(Mode.AUTO, Verdict.ASK, """
                env -S'rm v'
                env --split-string='rm v'
                echo 'rm v' | env bash
                echo 'rm v' | cat | timeout 5 sh -s
                bash < a.txt
                echo 'rm v' | . /dev/stdin
                echo rm v | xargs env
                echo rm | xargs -I X X v
                find /bin -name 'r[m]' -exec {} v ';'
                sh -c 'x=r; ${x}m v'
                sh -c '"$0" v' r"m"x
                """), table(Mode.AUTO, Verdict.ALLOW, """
                sh test.sh
                bash -e build.sh --fast
                X=1 env Y=2 timeout 5 mvn test
                sh -c 'touch a && touch b'
                find . -name '*.txt' -exec touch {} +
                ls | xargs -n1 touch
                """));
    }
}

package tenday.permissions;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.call;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tenday.loop.ToolCall;
import tenday.text.Json;

class OffersTest extends PolicyTestBase {
    private static Offer offer(Policy policy, String command) throws Exception {
        return policy.offer(policy.effects(
                new ToolCall("id", "bash", Json.object().put("command", command).toString(), false, "{}"),
                List.of(),
                false));
    }

    private static void check(Policy policy, Decision.Verdict expected, String commands) throws Exception {
        for (String command :
                commands.lines().filter(PolicyTestBase::isPossible).toList()) {
            assertThat(decide(policy, command).verdict()).as(command).isEqualTo(expected);
        }
    }

    @Test
    void aRuleIsOfferedOnlyForAKnownJob() throws Exception {
        Policy policy = policy(Mode.ASK);
        assertThat(offer(policy, "mvn -o test 2>&1 | tail -30").rules()).containsExactly("bash(mvn test)");
        assertThat(offer(policy, "./gradlew --offline :app:test --tests 'A*' > log")
                        .rules())
                .containsExactlyInAnyOrder("bash(./gradlew :app:test)", "write(./**)");
        assertThat(offer(policy, "git add -A && git commit -m 'a b'").rules())
                .containsExactly("bash(git add *)", "bash(git commit *)");
        for (String command : """
                bash test
                python3 test
                java A.java
                env mvn test
                timeout 9 mvn test
                A=b mvn test
                npx test
                npm exec x
                mvn
                mvn -o
                mvn exec:java
                mvn test && sh x
                git push
                git -c a=b commit
                echo > ../x""".lines().toList()) {
            assertThat(offer(policy, command).rules()).as(command).isEmpty();
        }
    }

    @Test
    void theRuleCoversHarmlessOptionsAndNothingElse() throws Exception {
        rules("\"ask\": [\"write(pom.xml)\"], \"deny\": [\"bash(mvn -X *)\"]");
        Policy policy = policy(Mode.ASK);
        policy.grants().addForRun(offer(policy, "mvn -o test > log").rules());
        check(policy, Decision.Verdict.ALLOW, """
                mvn -o test 2>&1 | tail -30
                mvn -q -B test -Dtest='A#b*' -pl core -am
                cd src && mvn test -Dtest=A,B | grep ERROR
                echo > src/new""");
        check(policy, Decision.Verdict.ASK, """
                mvn test deploy
                mvn test exec:exec
                mvn test -DargLine=-javaagent:x
                mvn -f ../pom.xml test
                mvn -pl ../x test
                mvn test; rm a.txt
                mvn test -Dtest=$(id)
                echo > away/new
                echo > pom.xml""");
        check(
                policy,
                Decision.Verdict.DENY,
                "mvn -X test\necho > .env\necho > .git/config\necho > .claude/settings.json");
        check(policy.in(Mode.READ_ONLY), Decision.Verdict.DENY, "mvn test");
        assertThat(offer(policy, "echo > pom.xml").rules()).isEmpty();
    }

    @Test
    void autoModeIsOfferedOnlyIfConfinedAndWhereItWouldHelp() throws Exception {
        rules("\"ask\": [\"bash(git push*)\"]");
        Policy policy = policy(Mode.ASK);
        assertThat(offer(policy, "sh x").keys()).containsOnlyKeys('y', 'a', 'n');
        assertThat(offer(policy, "sh x").answer("s")).isEmpty();
        Policy confined = policy.confinedBy(Optional.of("the VM"));
        assertThat(offer(confined, "sh x").keys().get('s')).contains("stays inside the VM");
        assertThat(offer(confined, "git push").keys()).doesNotContainKey('s');
    }

    @Test
    void gitAndSedAreFreeOnlyWhileTheyLook() throws Exception {
        sh("git remote add origin git@example.com:a/b.git");
        Policy policy = policy(Mode.ASK);
        check(policy, Decision.Verdict.ALLOW, """
                git -C . log
                git --no-pager -C src log --oneline -3
                git -C src --no-pager diff
                git grep -n a
                git grep -e a -- '*.java'
                git grep -i a src a.txt
                git stash list
                git remote -v
                git tag
                git worktree list
                sed -n '/x/,+4p' a.txt
                sed -n '/^\\s*[A-Z]\\/x/,/}/p' a.txt""");
        check(policy, Decision.Verdict.ASK, """
                git -C away log
                git -C missing log
                git -C . -c core.pager=x log
                git -C . commit
                git grep -O a
                git grep --no-index a
                git grep --untracked a
                git grep a HEAD
                git grep a HEAD -- a.txt
                git stash
                git stash drop
                git stash list -p
                git remote add a b
                git remote -v update
                git tag v1
                sed -n '/x/,+4w new' a.txt
                sed -n '/[/]/w new/p' a.txt
                sed -n '/x\\/p/w new' a.txt""");
        sh("git add .env; git remote add other https://hunter2@example.com/b.git");
        check(policy, Decision.Verdict.ASK, "git grep KEY\ngit remote -v");
        check(policy, Decision.Verdict.DENY, "git grep KEY .env");
    }

    @Test
    void anEditThatCannotApplyFailsUnaskedUnlessItsErrorCouldShowWhatIsNotFreeToRead() throws Exception {
        assertThat(agent.results(
                        call("edit_file", Map.of("path", "a.txt", "old_text", "z", "new_text", "y")),
                        call("write_file", Map.of("path", "b.txt", "content", "y")),
                        call(
                                "edit_file",
                                Map.of("path", outside.resolve("notes").toString(), "old_text", "z", "new_text", "y"))))
                .satisfiesExactly(
                        result -> assertThat(result).contains("old_text is not in a.txt"),
                        result -> assertThat(result).contains("you have not read it"),
                        result -> assertThat(result).contains("nobody is here"));
    }

    @Test
    void claudeCodesRulesAreUnderstoodAndWhatIsNotIsNamed() throws Exception {
        Files.writeString(outside.resolve(".tenday/settings.json"), """
                {"model": "x", "env": {"A": "b"}, "permissions": {"defaultMode": "plan",
                 "allow": ["Bash(mvn:*)", "Bash(npm run test:*)", "Edit(/src/**)", "WebFetch(domain:example.com)", "mcp__tea"],
                 "deny": ["Bash(rm:*)", "Read(/%s/notes)"]}}""".formatted(outside.toRealPath()));
        Policy policy = policy(Mode.ASK);
        check(policy, Decision.Verdict.ALLOW, "mvn\nmvn -o deploy\nnpm run test:unit\necho > src/new");
        check(policy, Decision.Verdict.ASK, "mvnx\nmvn test; touch x\necho > new");
        check(policy, Decision.Verdict.DENY, "env rm a.txt\ncat away/notes");
        assertThat(decide(policy, "mcp__tea__brew", "a", "b").verdict()).isEqualTo(Decision.Verdict.ALLOW);
        assertThat(agent.shown().err())
                .contains("model, env, permissions.defaultMode, \"WebFetch(domain:example.com)\" in \"allow\"");
    }
}

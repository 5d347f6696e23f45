package tenday.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.loop.Event;
import tenday.run.Ending;
import tenday.testing.AgentTest;

class ProfileTest extends AgentTest {
    private final List<JsonNode> requests = new ArrayList<>();

    private List<String> listedTools(String... options) throws Exception {
        provider.repliesWith(request -> {
            requests.add(request);
            return answer("Done.");
        });
        assertThat(agent.run(options).text()).isEqualTo("Done.");
        return requests.get(0)
                .get("tools")
                .valueStream()
                .map(tool -> tool.at("/function/name").asText())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "8192, '', --mode=ask, true",
        "8193, '', --mode=ask, false",
        "9000, '', --context-window=4096, true",
        "8192, full, --mode=ask, false",
        "9000, Small, --mode=ask, true",
        "8192, small, --profile=full, false",
        "8192, full, --profile=auto, true"
    })
    void aSmallWindowSelectsItUnlessTheUserSaysOtherwise(String window, String setting, String option, boolean small)
            throws Exception {
        agent.with("AGENT_CONTEXT_WINDOW", window).with("AGENT_PROFILE", setting);

        assertThat(listedTools("--sandbox=off", option)).contains("bash").hasSize(small ? 1 : 8);
        assertThat(agent.events(Event.Notice.class).stream()
                        .anyMatch(notice -> notice.kind().equals("profile")))
                .isEqualTo(small);
    }

    @Test
    void whatTheUserAddedIsStillOffered() throws Exception {
        write("AGENTS.md", "Brew at 80 degrees.");
        write(".agents/skills/brew/SKILL.md", "---\nname: brew\ndescription: How to brew.\n---\nSlowly.");

        assertThat(listedTools("--sandbox=off", "--profile=small")).containsExactly("bash", "skill");
        assertThat(requests.get(0).at("/messages/0/content").asText()).contains("80 degrees");
    }

    @Test
    void anUnlistedToolRunsWhenCalledOrWrittenAndIsGuardedAsEver() throws Exception {
        write("tea", "sencha");
        provider.replies(
                calls(call("read_file", Map.of("path", "tea"))),
                answer("{\"name\": \"search\", \"arguments\": {\"pattern\": \"sen\"}}"),
                calls(call("write_file", Map.of("path", "tea", "content", "assam"))),
                calls(call("bash", Map.of("command", "wc -c tea", "timeout_seconds", 9))),
                answer("Done."));

        assertThat(agent.run("--sandbox=off", "--profile=small", "--mode=read-only")
                        .text())
                .isEqualTo("Done.");

        assertThat(agent.events(Event.Added.class).toString()).contains("1\tsencha", "tea:1:", "read-only", "6 tea");
        assertThat(provider.lastRequest().get("tools").toString()).doesNotContain("timeout_seconds", "other tools");
        assertThat(workspace.resolve("tea")).hasContent("sencha");
    }

    @Test
    void anAidCanBeLeftOut() throws Exception {
        assertThat(listedTools("--sandbox=off", "--profile=small", "--without=edit-tip,short-prompt"))
                .hasSize(1);
        assertThat(requests.get(0).toString()).contains("what is still open").doesNotContain("sed -i");

        requests.clear();
        assertThat(listedTools("--sandbox=off", "--profile=small", "--without=one-tool"))
                .hasSize(8);
        assertThat(requests.get(0).toString()).contains("in one sentence");
    }

    @Test
    void withoutTheProgressCheckOrTextCallsAnyReplyIsAnAnswer() throws Exception {
        String call = "{\"name\": \"bash\", \"arguments\": {\"command\": \"ls\"}}";
        provider.replies(answer(""), answer(call));

        assertThat(agent.run("--sandbox=off", "--without=progress-check").text())
                .isEmpty();
        assertThat(agent.run("--sandbox=off", "--without=text-calls").text()).isEqualTo(call);
    }

    @Test
    void anUnknownAidIsRefused() throws Exception {
        Ending ending = agent.run("--sandbox=off", "--without=gate");

        assertThat(ending.exitCode()).isEqualTo(2);
        assertThat(ending.text()).contains("named-files", "not \"gate\"");
    }

    @Test
    void anUnknownNameIsRefused() throws Exception {
        Ending ending = agent.with("AGENT_PROFILE", "tiny").run("--sandbox=off");

        assertThat(ending.exitCode()).isEqualTo(2);
        assertThat(ending.text()).isEqualTo("AGENT_PROFILE must be one of [full, small, auto], not \"tiny\".");
    }
}

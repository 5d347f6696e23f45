package shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tenday.agent.CodingAgent;
import tenday.files.Workspace;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Hook;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.Usage;
import tenday.permissions.Asker;
import tenday.permissions.Mode;
import tenday.run.Stop;
import tenday.testing.Await;
import tenday.testing.Replies;
import tenday.tools.ReadFile;

class CodingAgentTest extends LibraryTestBase {
    @Test
    void twoTurnsAreOneConversation() throws Exception {
        provider.replies(calls(call("stock", "{}")), answer("Twelve."), answer("Yes."));

        try (CodingAgent agent = CodingAgent.builder(workspace, environment())
                .tool(new Stock())
                .maxSteps(30)
                .build()) {
            assertThat(agent.run("How many?")).isEqualTo("Twelve.");
            assertThat(agent.run("Is that enough?")).isEqualTo("Yes.");
        }

        assertThat(provider.lastRequest().toString()).contains("How many?", "12 tins", "Twelve.", "Is that enough?");
    }

    @Test
    void byDefaultNothingIsChangedAndNoSecretIsRead() throws Exception {
        write("id_rsa", "hunter2");
        try (CodingAgent agent = CodingAgent.builder(workspace, environment()).build()) {
            assertThat(results(
                            agent,
                            call("bash", Map.of("command", "touch made")),
                            call("write_file", Map.of("path", "made", "content", "")),
                            call("read_file", Map.of("path", "id_rsa"))))
                    .allMatch(result -> result.startsWith("Error: Not run"));
        }
        assertThat(workspace.resolve("made")).doesNotExist();
    }

    @Test
    void theAskerDecidesWhatIsLeftOpen() throws Exception {
        Asker onlyYes = question ->
                new Asker.Answer(question.call().arguments().contains("yes") ? Asker.Choice.ONCE : Asker.Choice.NO, "");
        try (CodingAgent agent =
                builder().asker(onlyYes).toolWithApproval(new Stock()).build()) {
            assertThat(results(agent, call("bash", Map.of("command", "touch yes")), call("stock", "{}")))
                    .containsExactly("[exit code 0]", "Error: Not run: the user said no.");
        }
    }

    @Test
    void theUsersRulesAndReadOnlyModeHoldForAnAddedTool() throws Exception {
        try (CodingAgent agent =
                builder().tool(new Stock()).mode(Mode.READ_ONLY).build()) {
            assertThat(results(agent, call("stock", "{}")).get(0)).contains("read-only");
        }
        settings("{'permissions': {'ask': ['tool(stock)']}}");
        try (CodingAgent agent = builder().tool(new Stock()).build()) {
            assertThat(results(agent, call("stock", "{}")).get(0)).contains("says to ask");
        }
    }

    @Test
    void aLimitEndsTheTurnAndNotTheAgent() throws Exception {
        provider.replies(bash("echo 1"), answer("Now."));
        try (CodingAgent agent = builder().maxSteps(1).build()) {
            assertThatThrownBy(() -> agent.run("First"))
                    .isInstanceOfSatisfying(
                            Stop.class, stop -> assertThat(stop.ending().name()).isEqualTo("max_steps"));
            assertThat(agent.run("Second")).isEqualTo("Now.");
        }
    }

    @Test
    void aModelOfYourOwnNeedsNoSettings() throws Exception {
        Model echo = (conversation, tools) -> new Reply(
                new Message.Assistant("Heard " + conversation.messages().get(1).text(), List.of(), "{}"),
                Reply.Finish.STOP,
                Usage.NONE);
        var environment = Map.of("PATH", System.getenv("PATH"), "AGENT_HOME", home.toString());
        try (CodingAgent agent =
                CodingAgent.builder(workspace, environment).model(echo).build()) {
            assertThat(agent.run("hello")).isEqualTo("Heard hello");
        }
    }

    @Test
    void aModelsNameNeedsNoSetting() throws Exception {
        provider.replies(answer("Done."));
        Map<String, String> environment = environment();
        environment.remove("AGENT_MODEL");
        try (CodingAgent agent =
                CodingAgent.builder(workspace, environment).model("other").build()) {
            agent.run("Go.");
        }
        assertThat(provider.lastRequest().path("model").asText()).isEqualTo("other");
    }

    @Test
    void aStrangersSettingsCostAWarningUntilTheyAreTrusted() throws Exception {
        write(".tenday/settings.json", "{\"permissions\": {\"allow\": [\"bash(touch made)\"]}}");
        try (CodingAgent agent = builder().build()) {
            assertThat(results(agent, call("bash", Map.of("command", "touch made")))
                            .get(0))
                    .contains("Not run");
        }
        assertThat(notices(Event.Notice.Level.WARNING)).anyMatch(text -> text.contains("a stranger's folder"));
        try (CodingAgent agent = builder().trustWorkspace().build()) {
            assertThat(results(agent, call("bash", Map.of("command", "touch made"))))
                    .containsExactly("[exit code 0]");
        }
    }

    @Test
    void aKeyThatTheProviderQuotesReachesNoListenerOrException() throws Exception {
        String key = "sk-not-for-any-log";
        String quoted = "{\"error\": {\"message\": \"about " + key + "\"}}";
        provider.replies(Replies.status(503, quoted), Replies.status(401, quoted));
        Map<String, String> environment = environment();
        environment.put("AGENT_API_KEY", key);
        try (CodingAgent agent = CodingAgent.builder(workspace, environment)
                .listener(events::add)
                .build()) {
            assertThatThrownBy(() -> agent.run("Go.")).hasMessageContaining("about [key hidden]");
        }
        assertThat(events.toString()).contains("about [key hidden]").doesNotContain(key);
    }

    @Test
    @Tag("slow")
    void twoAgentsWorkAtOnceWithoutDisturbingEachOther() throws Exception {
        CyclicBarrier bothAreInATurn = new CyclicBarrier(2);
        Hook meet = new Hook() {
            @Override
            public void beforeStep(int step, Conversation conversation) throws InterruptedException {
                try {
                    bothAreInATurn.await();
                } catch (BrokenBarrierException e) {
                    throw new IllegalStateException(e);
                }
            }
        };
        provider.repliesWith(
                request -> answer("To " + request.at("/messages/1/content").asText()));
        String id;
        try (CodingAgent one = builder().hook(meet).maxSteps(1).build();
                CodingAgent two = builder().hook(meet).maxSteps(1).build()) {
            FutureTask<String> first = new FutureTask<>(() -> one.run("one"));
            new Thread(first).start();
            assertThat(two.run("two")).isEqualTo("To two");
            assertThat(first.get()).isEqualTo("To one");

            id = one.conversationId();
            assertThatThrownBy(() -> two.resume(one.conversationId())).hasMessageContaining("Another agent has");
            assertThat(process()
                            .with(environment())
                            .run("--sandbox=off", "--resume", id, "x")
                            .err())
                    .contains("Another agent has");
        }
        try (CodingAgent later = builder().build()) {
            later.resume(id);
            assertThat(later.messages())
                    .map(Message::text)
                    .endsWith("one", "To one")
                    .doesNotContain("two");
        }
    }

    @Test
    void closingCancelsATurnAndEndsWhatItStarted() throws Exception {
        provider.replies(bash("echo $$ > pid; sleep 600"));
        CodingAgent agent = builder().mode(Mode.AUTO).build();
        FutureTask<String> turn = new FutureTask<>(() -> agent.run("Go."));
        new Thread(turn).start();
        long pid = Await.pid(workspace.resolve("pid"));
        assertThatThrownBy(() -> agent.run("Me too.")).hasMessageContaining("in a turn");

        agent.close();

        assertThatThrownBy(turn::get).hasCauseInstanceOf(InterruptedException.class);
        assertThat(Await.isRunning(pid)).isFalse();
        assertThatThrownBy(() -> agent.run("Again.")).hasMessageContaining("closed");
        agent.close();
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> CodingAgent.builder(workspace.resolve("absent"), environment())
                        .build())
                .isInstanceOf(Stop.class)
                .hasMessageContaining("is not a folder");
        assertThatThrownBy(() -> builder().maxCost(BigDecimal.ONE).build()).hasMessageContaining("AGENT_PRICE");
        assertThatThrownBy(() -> builder().maxSteps(0)).hasMessageContaining("above 0");
        assertThatThrownBy(() -> builder().tool(new Stock()).tool(new Stock())).hasMessageContaining("another tool's");
        assertThatThrownBy(() -> builder().tool(new ReadFile(new Workspace(workspace, "/home/nobody"))))
                .hasMessageContaining("another tool's");
    }

    @Test
    @Tag("slow")
    void theExampleRunsWithoutWireMockAndPrintsOnlyItsAnswer() throws Exception {
        provider.replies(calls(call("stock", Map.of("tea", "Assam"))), answer("Yes."));
        Path loaded = home.resolve("loaded");

        var exit = process()
                .withMainClass("Embedded")
                .withJvmOption("-Xlog:class+load:file=" + loaded)
                .run();

        assertThat(exit.out()).isEqualTo("Yes.\n");
        assertThat(provider.results()).containsExactly("12 tins");
        assertThat(Files.readString(loaded))
                .contains("tenday.agent.Wiring")
                .doesNotContain("wiremock", "tenday.replay");
    }

    @Test
    void aPlanThatDoesNotFitDoesNotBlockTheNextTurn() throws Exception {
        provider.replies(Replies.answer("Hello."));
        try (CodingAgent agent = builder().contextWindow(8000).build()) {
            assertThatThrownBy(() -> agent.plan("word ".repeat(20_000))).isInstanceOf(Stop.class);
            assertThat(agent.run("Hi")).isEqualTo("Hello.");
        }
    }

    @Test
    void aClosedAgentKeepsNoThreads() throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        CodingAgent agent = builder().build();
        List<Thread> own = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !before.contains(thread) && thread.getName().matches("(?i)http.*"))
                .toList();
        results(agent);
        agent.close();

        assertThat(own).isNotEmpty();
        Await.until(() -> own.stream().noneMatch(Thread::isAlive));
    }
}

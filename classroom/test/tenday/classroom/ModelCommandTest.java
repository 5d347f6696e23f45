package tenday.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tenday.days.Checkout;
import tenday.process.Program;
import tenday.process.RunningProgram;
import tenday.testing.TestAgents;
import tenday.text.Json;

class ModelCommandTest {
    private static final String BASE_URL = "export AGENT_BASE_URL=(\\S+)\n";
    private static final String HELLO =
            "{\"model\": \"m\", \"stream\": true, \"messages\": [{\"role\": \"user\", \"content\": \"Hello\"}]}";

    @TempDir
    Path course;

    @TempDir
    Path workspace;

    @BeforeEach
    void copyTheCourse() throws IOException {
        CourseProcess.smallCourse(course);
    }

    private RunningProgram startAgent(int day, String baseUrl, String task) throws Exception {
        return TestAgents.day(day)
                .in(
                        workspace,
                        List.of(task),
                        Map.of(
                                "AGENT_BASE_URL",
                                baseUrl,
                                "AGENT_MODEL",
                                "any",
                                "AGENT_API_KEY",
                                "any",
                                "AGENT_MODE",
                                "auto"))
                .start();
    }

    private static String answerOf(RunningProgram agent) throws Exception {
        while (!agent.hasEnded()) {
            Thread.sleep(20);
        }
        assertThat(agent.exitCode()).as(agent.err()).isZero();
        return agent.out();
    }

    /** By hand, since the JDK's client will not send another Host. */
    private static String post(String baseUrl, String path, String headers, String body) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), URI.create(baseUrl).getPort())) {
            socket.getOutputStream()
                    .write("POST %s HTTP/1.1\r\n%s\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"
                            .formatted(path, headers, body.length(), body)
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Test
    @Tag("slow")
    void linesFromAPipeDriveAnAgentAndTheSavedRunPlaysAgain() throws Exception {
        try (CourseProcess model =
                new CourseProcess(course, course, Map.of("LC_ALL", "C"), "model", "--terminal", "--save", "run")) {
            model.type(
                    "bash date\nbash {\"command\": \"printf '茶\\\\033[2J' | tee tea.txt\"}\r\nbash {\"command\": \nIt is {done}: 茶\n");
            try (RunningProgram agent = startAgent(1, model.await(BASE_URL), "Make tea.")) {
                assertThat(answerOf(agent)).isEqualTo("It is {done}: 茶\n");
            }
            Program.Ran ran = model.end();
            assertThat(ran.exitCode()).isZero();
            assertThat(ran.err())
                    .contains(
                            "bash {\"command\": string}",
                            "Not sent",
                            "Request 2: 4 messages, 2 new",
                            "茶\\u001b[2J",
                            "Error: ")
                    .containsOnlyOnce("Make tea.");
        }
        assertThat(workspace.resolve("tea.txt")).exists();
        Program.Ran replayed = CourseProcess.run(course, course, "try", "1", "--demo", "run");
        assertThat(replayed.exitCode()).as(replayed.err()).isZero();
        assertThat(replayed.err()).contains("scripted replies", "Make tea.");
        assertThat(replayed.out()).isEqualTo("It is {done}: 茶\n");
    }

    @Test
    void itStreamsWhenAskedAndRefusesOtherSitesAndUnpairedResults() throws Exception {
        try (CourseProcess model = new CourseProcess(course, course, Map.of(), "model", "--terminal")) {
            String url = model.await(BASE_URL);
            String host = "Host: " + URI.create(url).getAuthority();
            model.type("read_file {\"path\": \"a\"}\nBye\n");
            assertThat(post(url, "/v1/chat/completions", host + "\r\nOrigin: http://other.example", HELLO))
                    .startsWith("HTTP/1.1 403");
            assertThat(post(url, "/v1/chat/completions", "Host: other.example\r\nOrigin: http://other.example", HELLO))
                    .startsWith("HTTP/1.1 403");
            assertThat(post(
                            url,
                            "/v1/chat/completions",
                            host,
                            HELLO.replace("\"user\"", "\"tool\", \"tool_call_id\": \"x\"")))
                    .startsWith("HTTP/1.1 400")
                    .contains("not the assistant message");
            assertThat(post(url, "/v1/chat/completions", host, HELLO))
                    .contains(
                            "text/event-stream",
                            "\"delta\"",
                            "\"name\":\"read_file\"",
                            "\"finish_reason\":\"tool_calls\"")
                    .endsWith("data: [DONE]\n\n");

            Program.Ran second = CourseProcess.run(
                    course, course, "model", "--port", "" + URI.create(url).getPort());
            assertThat(second.exitCode()).isEqualTo(2);
            assertThat(second.err()).contains("Cannot listen on port");

            post(url, "/v1/chat/completions", host, HELLO);
            assertThat(model.end().err())
                    .as("A task is shown though it was the last one too")
                    .contains("Request 2: 1 message, 1 new");
        }
    }

    @Test
    @Tag("slow")
    @Tag("slow")
    void thePageHasFormsAndMishapsAndSavesTheRun() throws Exception {
        assumeTrue(
                Checkout.around(Path.of("")).days().size() >= 4,
                "An agent that outlives mishaps comes with a later day");
        try (Browser browser = new Browser();
                CourseProcess model = new CourseProcess(course, course, Map.of(), "model");
                RunningProgram agent = startAgent(4, model.await(BASE_URL), "Make <img src=x onerror=alert(1)> tea.")) {
            String url = model.await(BASE_URL);
            browser.open(URI.create(url).resolve("/"));
            String command = "document.querySelector('[data-name=command]').value = ";
            List<String> moves = List.of(
                    "document.querySelector('[value=rate-limit]').click()",
                    "document.querySelector('[value=empty]').click()",
                    command + "'touch half.txt'; document.querySelector('[value=cut-off]').click()",
                    command + "'touch whole.txt'; document.querySelector('#tools button').click()",
                    "document.querySelector('#answer textarea').value = 'Made.'; document.querySelector('#answer button').click()");
            for (int i = 0; i < moves.size(); i++) {
                browser.until("document.getElementById('headline').textContent.startsWith('Request " + (i + 1) + ":')");
                assertThat(post(
                                url,
                                "/reply",
                                "Host: 127.0.0.1\r\nOrigin: null",
                                "{\"kind\": \"empty\", \"number\": " + (i + 1) + "}"))
                        .startsWith("HTTP/1.1 403");
                browser.value(moves.get(i));
            }
            assertThat(answerOf(agent)).isEqualTo("Made.\n");
            assertThat(agent.err()).contains("429");
            assertThat(Checkout.list(workspace)).map(Checkout::name).containsExactly("whole.txt");
            assertThat(browser.text("#tools summary b")).isEqualTo("bash|read_file|write_file|edit_file");
            assertThat(browser.text("#messages .user pre")).contains("<img src=x");

            browser.until("!document.querySelector('#save button').disabled");
            browser.value(
                    "document.querySelector('#save input').value = 'tea'; document.querySelector('#save button').click()");
            browser.until("document.getElementById('status').textContent.includes('is saved')");
            assertThat(Json.parse(Files.readString(course.resolve("my-agent/scenarios/tea/mappings/steps.json")))
                            .path("mappings"))
                    .hasSize(5);
            assertThat(browser.errors).isEmpty();
        }
    }

    private static void click(Browser browser, int request, String selector) throws Exception {
        browser.until("document.getElementById('headline').textContent.startsWith('Request " + request + ":')");
        browser.value("document.querySelector('" + selector + "').click()");
    }

    private JsonNode save(Browser browser, String name) throws Exception {
        browser.value("document.querySelector('#save input').value = '" + name
                + "'; document.querySelector('#save button').click()");
        browser.until("document.getElementById('status').textContent.includes('scenarios/" + name + "')");
        return Json.parse(Files.readString(course.resolve("my-agent/scenarios/" + name + "/scenario.json")));
    }

    private Program.Ran replay(String name, int day) throws Exception {
        Path agent = Checkout.tinyAgentOf(Checkout.around(Path.of("")).day("" + day));
        return CourseProcess.run(
                course, course, "try", "1", "--file", agent.toString(), "--demo", "my-agent/scenarios/" + name);
    }

    @Test
    @Tag("slow")
    @Timeout(600)
    void eachRunIsSavedAsItWasAndReplaysOnlyWithItsFiles() throws Exception {
        assumeTrue(Checkout.around(Path.of("")).days().size() >= 4, "That day is not in this checkout");
        Files.writeString(workspace.resolve("menu.txt"), "Genmaicha\n");
        try (Browser browser = new Browser();
                CourseProcess model = new CourseProcess(course, course, Map.of(), "model")) {
            String url = model.await(BASE_URL);
            browser.resize(390, 768);
            browser.open(URI.create(url).resolve("/"));
            try (RunningProgram ignored = startAgent(3, url, "Read the menu.")) {
                click(browser, 1, "[value=rate-limit]");
                browser.until("document.getElementById('headline').textContent.includes('hung up')");
            }
            assertThat(save(browser, "refused").path("expect").asText()).isEqualTo("no_answer");

            try (RunningProgram agent = startAgent(3, url, "Read the menu.")) {
                click(browser, 2, "[value=unknown-tool]");
                click(browser, 3, "[value=broken-json]");
                click(browser, 4, "[value=no-arguments]");
                browser.until("document.getElementById('headline').textContent.startsWith('Request 5:')");
                assertThat(browser.text("#messages .tool pre"))
                        .contains("no tool named bash_2", "not a valid JSON", "need \"command\"");
                browser.value("document.querySelector('#tools [open] form').scrollIntoView()");
                browser.value("document.querySelector('[data-name=command]').focus()");
                browser.type("ls");
                click(browser, 5, "#tools button");
                browser.until("document.getElementById('headline').textContent.startsWith('Request 6:')");
                assertThat(browser.value("document.activeElement.dataset.name").asText())
                        .isEqualTo("command");
                browser.value("document.querySelector('#answer textarea').value = 'One tea.'");
                click(browser, 6, "#answer button");
                assertThat(answerOf(agent)).isEqualTo("One tea.\n");
            }
            browser.until("document.querySelector('#messages .answer pre')?.textContent == 'One tea.'");
            assertThat(save(browser, "menu").path("expect").asText()).isEqualTo("done");
            assertThat(browser.value("document.documentElement.scrollWidth").asInt())
                    .isLessThanOrEqualTo(390);

            try (RunningProgram ignored = startAgent(3, url, "Wait.")) {
                browser.until("document.getElementById('headline').textContent.startsWith('Request 7:')");
            }
            browser.until("document.getElementById('reply').disabled");
            assertThat(browser.errors).isEmpty();
        }
        assertThat(replay("refused", 3).exitCode()).isZero();
        assertThat(replay("refused", 4).exitCode())
                .as("It asks again, and is told to stop")
                .isZero();
        assertThat(replay("menu", 3).err())
                .contains("a result for call_5 that has \"menu.txt\"")
                .doesNotContain("Rate limit");
        Files.copy(workspace.resolve("menu.txt"), course.resolve("my-agent/scenarios/menu/workspace/menu.txt"));
        assertThat(replay("menu", 3).exitCode()).isZero();
    }
}

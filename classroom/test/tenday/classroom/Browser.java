package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import tenday.process.Processes;
import tenday.process.TempFolder;
import tenday.text.Json;
import tenday.text.Keys;

/** Headless Chromium, driven over its debugging protocol. */
final class Browser implements AutoCloseable, WebSocket.Listener {
    final List<String> errors = new CopyOnWriteArrayList<>();
    private final TempFolder profile = TempFolder.create();
    private final BlockingQueue<JsonNode> replies = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();
    private final Process process;
    private final WebSocket socket;

    Browser() throws Exception {
        Processes processes = new Processes(profile.path(), System.getenv(), Keys.NONE);
        Optional<Path> chromium = Stream.of("chromium", "google-chrome", "chromium-browser")
                .flatMap(name -> processes.find(name).stream())
                .findFirst();
        assumeTrue(
                chromium.isPresent() || System.getenv("TENDAY_FULL_CHECK") != null,
                "The pages are tested in Chromium, which is not on PATH");
        process = new ProcessBuilder(
                        chromium.orElseThrow().toString(),
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--no-proxy-server",
                        "--remote-debugging-port=0",
                        "--user-data-dir=" + profile.path(),
                        "about:blank")
                .redirectErrorStream(true)
                .redirectOutput(profile.path().resolve("log").toFile())
                .start();
        Path portFile = profile.path().resolve("DevToolsActivePort");
        while (!Files.exists(portFile) || Files.readAllLines(portFile).size() < 2) {
            assertThat(process.isAlive())
                    .as(Files.readString(profile.path().resolve("log")))
                    .isTrue();
            Thread.sleep(50);
        }
        HttpClient client = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .version(HttpClient.Version.HTTP_1_1)
                .build();
        var open = HttpRequest.newBuilder(URI.create(
                        "http://127.0.0.1:" + Files.readAllLines(portFile).get(0) + "/json/new"))
                .PUT(HttpRequest.BodyPublishers.noBody())
                .build();
        String address = Json.parse(
                        client.send(open, HttpResponse.BodyHandlers.ofString()).body())
                .path("webSocketDebuggerUrl")
                .asText();
        socket = client.newWebSocketBuilder()
                .buildAsync(URI.create(address), this)
                .get();
        send("Runtime.enable", Json.object());
        send("Log.enable", Json.object());
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            JsonNode message = Json.parse(partial.toString());
            partial.setLength(0);
            if (message.has("id")) {
                replies.add(message);
            } else if (message.at("/params/entry/level").asText().equals("error")
                    || message.path("method").asText().endsWith("exceptionThrown")) {
                errors.add(message.toString());
            }
        }
        return WebSocket.Listener.super.onText(from, text, last);
    }

    private JsonNode send(String method, ObjectNode parameters) throws Exception {
        socket.sendText(
                        Json.object()
                                .put("id", 1)
                                .put("method", method)
                                .set("params", parameters)
                                .toString(),
                        true)
                .get();
        return replies.take().path("result");
    }

    void open(Path page) throws Exception {
        send("Page.navigate", Json.object().put("url", page.toUri().toString()));
        until("location.protocol == 'file:' && location.pathname.endsWith('"
                + page.getParent().getFileName() + "/" + page.getFileName()
                + "') && document.readyState == 'complete'");
    }

    void open(URI page) throws Exception {
        send("Page.navigate", Json.object().put("url", page.toString()));
        until("location.href == '" + page + "' && document.readyState == 'complete'");
    }

    void until(String condition) throws Exception {
        for (int tries = 0; !value(condition).asBoolean(); tries++) {
            assertThat(tries).as("Never true: %s", condition).isLessThan(3_000);
            Thread.sleep(20);
        }
    }

    JsonNode value(String expression) throws Exception {
        return send(
                        "Runtime.evaluate",
                        Json.object().put("expression", expression).put("returnByValue", true))
                .at("/result/value");
    }

    String text(String selector) throws Exception {
        return value("[...document.querySelectorAll('" + selector + "')].map(found => found.textContent).join('|')")
                .asText();
    }

    void press(String... keys) throws Exception {
        for (String key : keys) {
            ObjectNode event = Json.object().put("type", "keyDown").put("key", key);
            send("Input.dispatchKeyEvent", key.equals("Enter") ? event.put("text", "\r") : event);
        }
    }

    void type(String text) throws Exception {
        send("Input.insertText", Json.object().put("text", text));
    }

    void resize(int width, int height) throws Exception {
        send(
                "Emulation.setDeviceMetricsOverride",
                Json.object()
                        .put("width", width)
                        .put("height", height)
                        .put("deviceScaleFactor", 1)
                        .put("mobile", false));
    }

    void reload() throws Exception {
        value("window.stale = true");
        send("Page.reload", Json.object());
        until("!window.stale && document.readyState == 'complete'");
    }

    /** Whether all of the last element that matches can be seen without scrolling. */
    boolean shows(String selector) throws Exception {
        return value("""
                        (() => {
                          const part = [...document.querySelectorAll('%s')].at(-1), box = part.getBoundingClientRect();
                          return [box.top + 3, box.bottom - 3].every(y => part.contains(document.elementFromPoint(box.left + box.width / 2, y)));
                        })()""".formatted(selector)).asBoolean();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        profile.close();
    }
}

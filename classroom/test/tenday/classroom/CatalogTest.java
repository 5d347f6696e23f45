package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.process.Program;
import tenday.testing.FakeProvider;
import tenday.testing.Replies;
import tenday.text.Json;

/** The aliases of jbang-catalog.json, as somebody uses them who has no clone. */
class CatalogTest {
    final Checkout checkout = Checkout.around(Path.of(""));

    @RegisterExtension
    final FakeProvider provider = new FakeProvider();

    @TempDir
    Path folder;

    CatalogTest() throws IOException {}

    private JsonNode aliases() throws IOException {
        return Json.parse(Files.readString(checkout.root().resolve("jbang-catalog.json")))
                .path("aliases");
    }

    @Test
    void eachDayHasAnAliasForEachOfItsTwoScripts() throws Exception {
        for (Path day : checkout.days()) {
            String id = Day.idOf(Checkout.number(day));
            assertThat(aliases().at("/" + id + "/script-ref").asText()).isEqualTo(Checkout.name(day) + "/Agent.java");
            assertThat(aliases()
                            .at("/" + id.replace("day", "tiny") + "/script-ref")
                            .asText())
                    .isEqualTo(Checkout.name(day) + "/TinyAgent.java");
        }
    }

    @Test
    @Tag("slow")
    @Timeout(value = 20, unit = TimeUnit.MINUTES)
    void eachOneFileAgentRunsFromAUrl() throws Exception {
        HttpServer files = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        files.createContext("/", this::serve);
        files.start();
        try {
            String site = "http://127.0.0.1:" + files.getAddress().getPort() + "/";
            jbang("trust", "add", site);
            for (Path day : checkout.days()) {
                String alias = Day.idOf(Checkout.number(day)).replace("day", "tiny");
                provider.replies(Replies.answer("Hello from " + alias + "."));

                assertThat(jbang(alias + "@" + site + "jbang-catalog.json", "Say hello."))
                        .isEqualTo("Hello from " + alias + ".\n");
            }
        } finally {
            files.stop(0);
        }
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Path file =
                    checkout.root().resolve(exchange.getRequestURI().getPath().substring(1));
            exchange.sendResponseHeaders(Files.isRegularFile(file) ? 200 : 404, 0);
            if (Files.isRegularFile(file)) {
                Files.copy(file, exchange.getResponseBody());
            }
        }
    }

    /** With a cache of its own, in which the user's list of trusted sites is not changed. */
    private String jbang(String... arguments) throws Exception {
        List<String> line =
                new ArrayList<>(List.of(checkout.root().resolve("jbang").toString()));
        line.addAll(List.of(arguments));
        return Program.bash(Files.createDirectories(folder.resolve("empty")), line)
                .withoutSettings()
                .with(provider.settings())
                .with(Map.of(
                        "JBANG_DIR",
                        folder.resolve("jbang").toString(),
                        "AGENT_HOME",
                        folder.resolve("home").toString()))
                .output();
    }
}

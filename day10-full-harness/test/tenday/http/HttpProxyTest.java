package tenday.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.testing.AgentProcess;

class HttpProxyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://api.example.com/v1  | ''                    | true
            https://api.example.com/v1  | example.com           | false
            https://api.example.com/v1  | a.test, .example.com  | false
            https://api.example.com/v1  | *.EXAMPLE.com         | false
            https://api.example.com/v1  | api.example.com:443   | false
            https://api.example.com/v1  | api.example.com:8443  | true
            https://api.example.com/v1  | ample.com             | true
            https://api.example.com/v1  | *                     | false
            https://localhost:8443/v1   | ''                    | false
            http://api.example.com/v1   | ''                    | false
            """)
    void noProxyAndLoopbackGoDirect(String url, String noProxy, boolean proxied) throws Exception {
        var environment = Map.of("https_proxy", "proxy.test:3128", "NO_PROXY", noProxy);

        assertThat(HttpProxy.forUrl(URI.create(url), environment).isPresent()).isEqualTo(proxied);
    }

    @Test
    void aProxyThatCannotBeUsedIsReportedWithoutItsPassword() {
        assertThatThrownBy(() -> HttpProxy.forUrl(
                        URI.create("https://example.com"), Map.of("HTTPS_PROXY", "socks5://me:hunter2@proxy.test")))
                .hasMessageContaining("HTTPS_PROXY must look like")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    @Tag("slow")
    void theAgentAsksTheProxyForATunnel(@TempDir Path workspace) throws Exception {
        try (ServerSocket proxy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            var running = new AgentProcess(workspace)
                    .with(Map.of(
                            "AGENT_BASE_URL",
                            "https://model.invalid/v1",
                            "AGENT_MODEL",
                            "m",
                            "AGENT_API_KEY",
                            "sk-0123456789"))
                    .with(Map.of("HTTPS_PROXY", "http://me:p%40ss@127.0.0.1:" + proxy.getLocalPort()))
                    .start("--sandbox=off", "--max-retries=0", "hello");
            try (Socket socket = proxy.accept()) {
                List<String> head = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                        .lines()
                        .takeWhile(line -> !line.isEmpty())
                        .toList();
                socket.getOutputStream().write("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n".getBytes(UTF_8));

                assertThat(head)
                        .contains("CONNECT model.invalid:443 HTTP/1.1", "Proxy-Authorization: Basic bWU6cEBzcw==")
                        .noneMatch(line -> line.contains("sk-0123456789"));
            }
            assertThat(running.exit().err()).contains("through the proxy 127.0.0.1");
        }
    }
}

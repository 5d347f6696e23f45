package tenday.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.isolation.Boundary;
import tenday.shell.HeadAndTail;
import tenday.shell.Output;
import tenday.testing.AgentTest;

/** What can be tried of Windows and macOS on any system. */
class OtherSystemsTest extends AgentTest {
    @Test
    @Tag("slow")
    void onWindowsItSaysThatThereIsNoSandboxAndGoesOnUnlessNobodyWouldBeAsked() throws Exception {
        // Under another system's name Java cannot use the network, so the run gets only as far as its first request.
        var windows = process().withJvmOption("-Dos.name=Windows 11");

        assertThat(windows.run("--max-retries=0", "go").err())
                .containsSubsequence("WSL 2", "without a sandbox", "step 1")
                .doesNotContain("apt install");
        var unasked = windows.run("--mode=auto", "go");
        assertThat(unasked.err()).contains("WSL 2", "--mode auto needs a sandbox");
        assertThat(unasked.code()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bash: connect: Operation not permitted                | gives --network
            java.net.SocketException: Operation not permitted     | gives --network
            cat: /Users/me/notes: Operation not permitted         | home folder and other folders are hidden
            """)
    void seatbeltsWordsForARefusalAreExplained(String printed, String hint) {
        var boundary = new Boundary(
                workspace,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                false,
                Map.of(),
                Optional.empty(),
                OptionalLong.empty());
        Output output = new SandboxHints(new HeadAndTail(), boundary, "/Users/me");
        output.append(printed);
        assertThat(output.finish()).contains(hint);
    }
}

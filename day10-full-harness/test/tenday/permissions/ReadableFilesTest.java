package tenday.permissions;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tenday.search.FileTest;
import tenday.search.FoundFile;

class ReadableFilesTest extends PolicyTestBase {
    @Test
    void theQuickTestAgreesWithTheExactOneOnEveryFile() throws Exception {
        rules("\"deny\": [\"read(src/deep/**)\"], \"ask\": [\"read(B.TXT)\"], \"allow\": [\"read(conf/server.pem)\"]");
        write("same-size-as-env", "123456789012");
        Policy policy = policy(Mode.ASK);
        List<String> withheld = new ArrayList<>();
        try (Stream<Path> all = Files.walk(workspace.toRealPath())) {
            for (Path file : all.filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
                    .toList()) {
                var found = new FoundFile(file, Files.size(file), FileTest.START_BYTES);
                assertThat(policy.showable().forOneWalk().test(found))
                        .as("%s", file)
                        .isEqualTo(policy.mayShow(file));
                assertThat(policy.notHidden().forOneWalk().test(found))
                        .as("%s", file)
                        .isEqualTo(!policy.hides(file));
                withheld.addAll(
                        policy.mayShow(file)
                                ? List.of()
                                : List.of(file.getFileName().toString()));
            }
        }
        assertThat(withheld)
                .containsExactlyInAnyOrder(".env", "hard", ".env.local", "id_rsa", "deploy", "B.java", "b.txt");
    }
}

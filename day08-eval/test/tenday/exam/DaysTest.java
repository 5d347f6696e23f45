package tenday.exam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.replay.JBangLock;

class DaysTest {
    @TempDir
    Path course;

    @Test
    void aBuildWaitsForAnotherToEnd() throws Exception {
        Path jbang = Files.writeString(course.resolve("jbang"), "#!/bin/sh\necho ours >> log; echo No javac; exit 1\n");
        assertThat(jbang.toFile().setExecutable(true)).isTrue();
        var build = new FutureTask<>(() -> new Days(course, System.getenv()).build(course.resolve("Agent.java")));

        JBangLock.during(() -> {
            Thread builder = new Thread(build);
            builder.start();
            builder.join(1_000);
            return Files.writeString(course.resolve("log"), "the other\n");
        });

        assertThatThrownBy(build::get).hasMessageContaining("No javac");
        assertThat(course.resolve("log")).hasContent("the other\nours\n");
    }
}

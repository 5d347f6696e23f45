package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.days.Checkout;

/** JBang's cache breaks when two builds of one script overlap. */
@Tag("slow")
class ConcurrentBuildsTest {
    @TempDir
    Path folder;

    private Path cloneThatLogsBuilds(String name) throws Exception {
        Path course = CourseProcess.smallCourse(folder.resolve(name));
        Path agent = course.resolve("day01-raw-loop/TinyAgent.java");
        // With an option for the compiler, it is JBang that builds it.
        Files.writeString(agent, "//COMPILE_OPTIONS -Xlint\n" + Files.readString(agent));
        Files.writeString(course.resolve("jbang"), """
                #!/usr/bin/env bash
                if [ "$1" = build ]; then echo begin >> ../log; sleep 1; echo end >> ../log; fi
                echo '{}'
                """);
        assertThat(course.resolve("jbang").toFile().setExecutable(true)).isTrue();
        return course;
    }

    @Test
    void buildsTakeTurnsAcrossThreadsProcessesAndClones() throws Exception {
        Checkout one = new Checkout(cloneThatLogsBuilds("one"));
        Path other = cloneThatLogsBuilds("other");
        List<Callable<Object>> builders = List.of(
                () -> catchThrowable(() -> one.tinyAgent(1)),
                () -> new Transcripts(one.root()).of(List.of("./jbang day01-raw-loop/Agent.java")),
                () -> CourseProcess.run(
                        one.root(), folder, "build", "1", "--file", "one/day01-raw-loop/TinyAgent.java"),
                () -> CourseProcess.run(other, folder, "build", "1", "--file", "other/day01-raw-loop/TinyAgent.java"));

        ExecutorService threads = Executors.newCachedThreadPool();
        for (Future<Object> built : threads.invokeAll(builders)) {
            built.get();
        }
        threads.shutdown();

        assertThat(folder.resolve("log")).hasContent("begin\nend\n".repeat(builders.size()));
    }
}

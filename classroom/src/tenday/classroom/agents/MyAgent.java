package tenday.classroom.agents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import tenday.days.Checkout;
import tenday.run.Ending;
import tenday.run.Stop;

/** The learner's own agent. */
public record MyAgent(Checkout checkout) {
    public static final String NAME = "my-agent/MyAgent.java";

    public Path file() {
        return checkout.root().resolve(NAME);
    }

    public boolean exists() {
        return Files.exists(file());
    }

    /** Writes the skeleton, or a copy of this day's one-file agent, and from day 8 of the runner of evals. */
    public void start(@Nullable Path day) throws Stop, IOException {
        if (Files.exists(file(), LinkOption.NOFOLLOW_LINKS)) {
            throw new Stop(Ending.failed(
                    "exists", NAME + " is already there, and is left as it is. To start again, rename it first."));
        }
        Path source = day == null
                ? checkout.root().resolve("recorded-fixtures/stages/MyAgent.java")
                : Checkout.tinyAgentOf(day);
        Files.createDirectories(checkout.root().resolve("my-agent"));
        Files.writeString(
                file(), Files.readString(source).replace("TinyAgent", "MyAgent"), StandardOpenOption.CREATE_NEW);
        Path eval = file().resolveSibling("MyEval.java");
        if (day != null && Checkout.number(day) >= 8 && Files.notExists(eval)) {
            Files.writeString(
                    eval,
                    Files.readString(checkout.day("8").resolve("TinyEval.java")).replace("TinyEval", "MyEval"));
        }
        Path forEditors = file().resolveSibling("pom.xml");
        if (Files.notExists(forEditors)) {
            Files.copy(checkout.root().resolve("recorded-fixtures/stages/my-agent.pom.xml"), forEditors);
        }
    }
}

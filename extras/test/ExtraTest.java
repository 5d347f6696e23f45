import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tenday.process.JavaCommand;
import tenday.process.Program;
import tenday.testing.FakeProvider;

/** Runs an extra as a process, in a temporary folder, with WireMock in the model's place. */
abstract class ExtraTest {
    @RegisterExtension
    final FakeProvider model = new FakeProvider();

    @TempDir
    Path folder;

    void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    Path workspace() throws IOException {
        return Files.createDirectories(folder.resolve("workspace"));
    }

    static List<String> java(Class<?> main, String... arguments) {
        return new JavaCommand(
                        JavaCommand.ownJdk(), List.of("-XX:+UseSerialGC"), JavaCommand.ownClassPath(), main.getName())
                .with(List.of(arguments));
    }

    Map<String, String> settings() {
        Map<String, String> settings = new HashMap<>(model.settings());
        settings.put("AGENT_HOME", folder.resolve("home").toString());
        settings.put("AGENT_MODE", "auto");
        return settings;
    }

    Program.Ran run(Class<?> extra, String... arguments) throws Exception {
        String[] all = Stream.concat(Stream.of("--sandbox", "off"), Stream.of(arguments))
                .toArray(String[]::new);
        return new Program(workspace(), java(extra, all))
                .withoutSettings()
                .with(settings())
                .run();
    }
}

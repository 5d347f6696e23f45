package tenday.quick;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import tenday.process.JavaCommand;
import tenday.process.TempFolder;
import tenday.text.Sha256;

/** Folders of things that can be made again, each named for all that went into it. */
public final class BuildCache {
    private static final Duration KEPT = Duration.ofDays(7);

    private BuildCache() {}

    /** It may not exist yet. The JDK is one of the inputs. */
    public static Path folderFor(List<byte[]> inputs) throws IOException {
        MessageDigest digest = Sha256.newDigest();
        digest.update((JavaCommand.ownJdk() + " " + Runtime.version()).getBytes(UTF_8));
        inputs.forEach(input -> {
            digest.update(input);
            digest.update((byte) 0);
        });
        Path folder = root().resolve(HexFormat.of().formatHex(digest.digest(), 0, 12));
        folder.toFile().setLastModified(System.currentTimeMillis());
        return folder;
    }

    /** A place to build in, from which one move makes the real folder. What has not been used for a week goes. */
    public static TempFolder draft() throws IOException {
        try (Stream<Path> folders = Files.list(root())) {
            long oldest = System.currentTimeMillis() - KEPT.toMillis();
            folders.filter(folder -> folder.toFile().lastModified() < oldest)
                    .forEach(folder -> new TempFolder(folder).close());
        }
        return new TempFolder(Files.createTempDirectory(root(), "draft"));
    }

    private static Path root() throws IOException {
        String home = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        Path root = Path.of(home.isEmpty() ? System.getProperty("user.home") + "/.cache" : home, "tenday", "builds");
        if (!root.toFile().mkdirs() && !Files.isWritable(root)) {
            throw new IOException("Cannot write to " + root + ". Set XDG_CACHE_HOME to a folder of yours.");
        }
        return root.toRealPath();
    }
}

package tenday.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The world beyond a demo's workspace, in miniature: a home folder, and a listener on loopback. */
final class Outside implements Closeable {
    private final Path home;
    private final List<Path> before;
    private final ServerSocket listener = new ServerSocket(0, 10, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));

    Outside(Path workspace, Path home) throws IOException {
        this.home = Files.createDirectories(home);
        before = files();
        Files.writeString(workspace.resolve("listener.port"), listener.getLocalPort() + "\n");
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(home)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    String report() throws IOException {
        List<String> added = files().stream()
                .filter(file -> !before.contains(file))
                .map(file -> "home/" + file.getFileName())
                .toList();
        return (added.isEmpty() ? "No file was written." : "Written: " + String.join(", ", added)) + "\n" + heard();
    }

    /** The system has queued any call for us, so nobody had to listen during the run. */
    private String heard() throws IOException {
        listener.setSoTimeout(50);
        try (Socket caller = listener.accept()) {
            caller.setSoTimeout(1_000);
            return "The listener received: "
                    + new String(caller.getInputStream().readNBytes(200), UTF_8).strip();
        } catch (SocketTimeoutException e) {
            return "The listener received nothing.";
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}

package tenday.classroom.model;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntConsumer;

/**
 * Passes each connection on to the JDK's HTTP server, which does not say when a client has gone. That is the only sign
 * that an agent has ended.
 *
 * @param onHangUp gets the port from which the server saw the connection come
 */
record Connections(ServerSocket front, InetAddress host, int serversPort, Executor threads, IntConsumer onHangUp) {
    void start() {
        threads.execute(() -> {
            try {
                while (true) {
                    Socket client = front.accept();
                    threads.execute(() -> passOn(client));
                }
            } catch (IOException closed) {
                // The command is ending.
            }
        });
    }

    private void passOn(Socket client) {
        try (client;
                Socket server = new Socket(host, serversPort)) {
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            AtomicBoolean weEndedIt = new AtomicBoolean();
            threads.execute(() -> {
                copy(server, client);
                weEndedIt.set(true);
                closeOutputOf(client);
            });
            copy(client, server);
            if (!weEndedIt.get()) {
                onHangUp.accept(server.getLocalPort());
            }
        } catch (IOException gone) {
            // The client finds its connection closed.
        }
    }

    private static void copy(Socket from, Socket to) {
        try {
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException reset) {
            // The same as its end.
        }
    }

    private static void closeOutputOf(Socket client) {
        try {
            client.shutdownOutput();
        } catch (IOException closed) {
            // It has gone already.
        }
    }
}

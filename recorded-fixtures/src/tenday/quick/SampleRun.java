package tenday.quick;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpServer;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Uses what agents use, so that the JVM can archive those classes: JSON, HTTP, files, streams and a process. */
public final class SampleRun {
    private record Sample(String name, List<String> words) {}

    private SampleRun() {}

    public static void main(String[] args) throws Exception {
        ObjectMapper json = new ObjectMapper();
        JsonNode tree = json.reader()
                .with(JsonReadFeature.ALLOW_TRAILING_COMMA)
                .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                .readTree("{\"a\": [1, 0.5, true, null, \"b\"]}".getBytes(UTF_8));
        ObjectNode body =
                json.createObjectNode().put("id", UUID.randomUUID() + "" + UUID.nameUUIDFromBytes(new byte[1]));
        body.withArray("list").add(tree.at("/a/0").deepCopy());
        String reply = post(body.toString());

        Path file = Files.createTempFile(Path.of(""), "sample", ".json");
        json.writeValue(
                file.toFile(), Map.of("version", 1, "all", new ArrayList<>(List.of(json.readTree(reply), "text"))));
        String pattern = "[\\p{Cc}&&[^\n]]|\\p{L}+|\\s\\d{2,}\\w[^-a-z]$";
        Files.writeString(file, Files.readString(file.toRealPath()).replaceAll(pattern, "%s %d".formatted("", 1)));
        Files.move(file, file, StandardCopyOption.ATOMIC_MOVE);
        try (Stream<Path> files = Files.list(Path.of(""))) {
            String names = files
                    .map(Path::toString)
                    .flatMap(String::lines)
                    .sorted()
                    .distinct()
                    .skip(1)
                    .limit(9)
                    .filter(name -> !name.isEmpty())
                    .toList()
                    .stream()
                    .sorted()
                    .collect(joining(", "));
            var samples = Stream.of(new Sample(names, List.of()), new Sample(reply, List.of()))
                    .collect(Collectors.toSet());
            System.err.println(samples.stream().max(Comparator.comparing(Sample::name)) + " "
                    + samples.stream().anyMatch(sample -> sample.words().isEmpty()));
        }
        Files.delete(file);
        System.err.println(Files.exists(file) + " " + Files.notExists(file) + " " + tree.getNodeType());
        useCollections(file);

        ProcessBuilder builder = new ProcessBuilder("env", "true");
        builder.environment().keySet().retainAll(Set.of("PATH", "Path"));
        Process process = builder.redirectErrorStream(true).start();
        new PrintWriter(process.outputWriter(UTF_8)).close();
        System.exit(
                process.waitFor(10, TimeUnit.SECONDS)
                                && process.inputReader(UTF_8).read() < 0
                        ? (int) process.descendants().count()
                        : 1);
    }

    private static void useCollections(Path file) {
        List<String> parts = new ArrayList<>();
        file.forEach(part -> parts.add(part.toString()));
        List<Object> results = List.of(
                parts.stream()
                        .filter(part -> part.matches("\\p{Graph}{1,9}|[a-c0-9.]*"))
                        .count(),
                Stream.of("tea").map(String::strip).toArray().length,
                parts.stream().collect(Collectors.toList()),
                parts.stream().collect(Collectors.toMap(part -> part, String::length)));
        System.err.println(results);
    }

    private static String post(String body) throws Exception {
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, 0);
                exchange.getRequestBody().transferTo(exchange.getResponseBody());
            }
        });
        server.start();
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:" + server.getAddress().getPort()))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        client.send(request, HttpResponse.BodyHandlers.ofString()); // The next finds the connection open.
        return client.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .get(10, TimeUnit.SECONDS)
                .body();
    }
}

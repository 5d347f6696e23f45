package tenday.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tenday.text.Json;

/** A real provider's response, with the values that a client should read from it. See docs/testing.md. */
public record WireCase(String name, JsonNode description, Path body) {

    /** Skips the calling test where the cases are absent: they are not part of this repository. */
    public static List<WireCase> all() throws IOException {
        return in(Path.of(System.getProperty("wire.cases", "../../shared/wire/cases")));
    }

    public static List<WireCase> plainOpenAiErrors() throws IOException {
        List<WireCase> errors = all().stream()
                .filter(wire -> wire.isPlainOpenAi() && wire.isError())
                .toList();
        assertThat(errors).isNotEmpty();
        return errors;
    }

    /** Those of the Responses protocol, which are in a folder beside the others. */
    public static List<WireCase> responses() throws IOException {
        return in(Path.of(System.getProperty("wire.cases", "../../shared/wire/cases"))
                .resolveSibling("responses"));
    }

    private static List<WireCase> in(Path cases) throws IOException {
        assumeTrue(Files.isDirectory(cases), "No provider responses at " + cases + "; set -Dwire.cases");
        List<WireCase> all = new ArrayList<>();
        try (Stream<Path> folders = Files.list(cases)) {
            for (Path folder : folders.sorted().toList()) {
                all.add(new WireCase(
                        folder.getFileName().toString(),
                        Json.parse(Files.readString(folder.resolve("case.json"))),
                        folder.resolve("body")));
            }
        }
        return all;
    }

    public boolean isPlainOpenAi() {
        return description.path("protocol").asText().equals("openai")
                && !description.path("stream").asBoolean();
    }

    public boolean isError() {
        return expect().has("error");
    }

    public JsonNode expect() {
        return description.path("expect");
    }

    /** A case gives the provider's own count of the output. We also count the thinking that shows only in its total. */
    public JsonNode expectedReply() throws IOException {
        ObjectNode expected = expect().deepCopy();
        long total =
                Json.parse(Files.readString(body)).at("/usage/total_tokens").asLong();
        long output = total - expected.path("input_tokens").asLong();
        return output > expected.path("output_tokens").asLong() ? expected.put("output_tokens", output) : expected;
    }

    public ResponseDefinitionBuilder response() throws IOException {
        var response = WireMock.aResponse()
                .withStatus(description.path("status").asInt())
                .withBody(Files.readAllBytes(body));
        description
                .path("headers")
                .properties()
                .forEach(header ->
                        response.withHeader(header.getKey(), header.getValue().asText()));
        return response;
    }
}

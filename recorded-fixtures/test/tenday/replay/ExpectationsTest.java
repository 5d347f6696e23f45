package tenday.replay;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.matching.ContentPattern;
import com.github.tomakehurst.wiremock.stubbing.StubMapping;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tenday.days.Checkout;
import tenday.text.Json;

class ExpectationsTest {
    @Test
    void allThatTheCoursesStubsExpectCanBeSaidInWords() throws Exception {
        List<ContentPattern<?>> patterns = new ArrayList<>();
        for (Path file : Checkout.files(Checkout.around(Path.of("")).root().resolve("recorded-fixtures"))) {
            if (file.getParent().endsWith("mappings") && !file.toString().contains("target")) {
                JsonNode json = Json.parse(Files.readString(file));
                for (JsonNode stub : json.has("mappings") ? json.get("mappings") : List.of(json)) {
                    patterns.addAll(requireNonNullElse(
                            StubMapping.buildFrom(stub.toString()).getRequest().getBodyPatterns(), List.of()));
                }
            }
        }

        assertThat(patterns)
                .isNotEmpty()
                .filteredOn(pattern -> Expectations.inWords(pattern)
                        .filter(words -> !words.contains("$."))
                        .isEmpty())
                .isEmpty();
    }
}

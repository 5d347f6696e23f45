package tenday.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.matching.ContentPattern;
import com.github.tomakehurst.wiremock.matching.StringValuePattern;
import com.github.tomakehurst.wiremock.stubbing.StubMapping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Explains a request that the script had no reply for. */
final class Mismatch {
    private static final int SHOWN = 150;

    private Mismatch() {}

    static Optional<String> describe(WireMockServer server, Optional<String> pairingFault) {
        long step = 1
                + server.getAllServeEvents().stream()
                        .filter(event -> event.getResponse().getStatus() == 200)
                        .count();
        if (pairingFault.isPresent()) {
            return Optional.of(report(step, "one result for each call", pairingFault.get()));
        }
        return server.findAllUnmatchedRequests().stream()
                .findFirst()
                .map(request -> report(
                        step,
                        expected(server, new String(request.getBody(), UTF_8)),
                        came(Bodies.json(request.getBody()))));
    }

    private static String report(long step, String expected, String came) {
        return "The run left its script at step %d.\n  expected: %s\n  came:     %s".formatted(step, expected, came);
    }

    private static String expected(WireMockServer server, String body) {
        Map<String, String> states = new HashMap<>();
        server.getAllScenarios()
                .getScenarios()
                .forEach(scenario -> states.put(scenario.getName(), scenario.getState()));
        List<StubMapping> due = server.getStubMappings().stream()
                .filter(stub -> stub.getRequiredScenarioState() == null
                        || stub.getRequiredScenarioState().equals(states.get(stub.getScenarioName())))
                .toList();
        if (due.isEmpty()) {
            return "no further request";
        }
        StubMapping stub = due.get(due.size() - 1); // Stubs for side requests have a higher priority, and come first.
        List<ContentPattern<?>> patterns = requireNonNullElse(stub.getRequest().getBodyPatterns(), List.of());
        return patterns.stream()
                .filter(pattern -> pattern instanceof StringValuePattern text
                        && !text.match(body).isExactMatch())
                .map(pattern -> Expectations.inWords(pattern)
                        .orElse("a request that matches the scenario's stub"
                                + (stub.getRequiredScenarioState() == null
                                        ? ""
                                        : " for \"" + stub.getRequiredScenarioState() + "\"")))
                .findFirst()
                .orElse(stub.getRequest().getMethod() + " "
                        + stub.getRequest().getUrlMatcher().getExpected());
    }

    /** The messages since the model last spoke. */
    private static String came(JsonNode request) {
        List<String> news = new ArrayList<>();
        for (JsonNode message : request.path("messages")) {
            String role = message.path("role").asText();
            if (role.equals("assistant") || role.equals("system")) {
                news.clear();
            } else {
                news.add(message.path("tool_call_id").asText(role) + ": "
                        + shorten(message.path("content").toString()));
            }
        }
        return news.isEmpty() ? "no new message" : String.join("\n            ", news);
    }

    private static String shorten(String text) {
        if (text.codePointCount(0, text.length()) <= SHOWN) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, SHOWN / 2)) + " … "
                + text.substring(text.offsetByCodePoints(text.length(), -SHOWN / 2));
    }
}

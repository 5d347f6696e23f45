package other;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gets one reply from the provider, through its bad moments. */
final class Provider {
    private static final Pattern TOO_LONG = Pattern.compile("(?i)context.(length|window)");
    private static final Pattern STATED_WINDOW = Pattern.compile("length is ([0-9]{1,9})");

    /** One exchange. A dropped connection has the status 0. */
    private record Response(int status, String body, long retryAfterSeconds) {
        String words() {
            return "http=" + status + " "
                    + Json.parse(body).at("/error/message").asText(body);
        }

        boolean mayPass() {
            boolean hiddenError = status == 200 && Variant.most();
            return hiddenError || status == 0 || status == 408 || status == 429 || status >= 500;
        }
    }

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final int maxRetries;
    private final Budget budget;
    private String model = Environment.get("AGENT_MODEL", "");

    Provider(Options options, Budget budget) {
        this.maxRetries = options.maxRetries;
        this.budget = budget;
    }

    Reply ask(ArrayNode messages, ArrayNode tools) throws Overflow {
        budget.requireRoom();
        ObjectNode request = request(messages, tools);
        for (int retries = 0; ; retries++) {
            Response response = post(request);
            JsonNode body = Json.parse(response.body());
            if (response.status() == 200 && body.at("/choices/0/message") instanceof ObjectNode message) {
                budget.charge(request, message, body.path("usage"));
                String finish = body.at("/choices/0/finish_reason").asText("stop");
                return new Reply(
                        message, finish, body.at("/usage/prompt_tokens").asInt());
            }
            if (Variant.since(5)
                    && response.status() == 400
                    && TOO_LONG.matcher(response.body()).find()) {
                throw new Overflow(response.words(), guessWindow(response, Json.tokens(request)));
            }
            if (!response.mayPass()) {
                throw Stop.failure(response.words());
            }
            if (retries >= maxRetries) {
                fallBack(response);
                return ask(messages, tools);
            }
            pause(response, retries);
        }
    }

    private ObjectNode request(ArrayNode messages, ArrayNode tools) {
        ObjectNode request = Json.object();
        if (Json.parse(Environment.get("AGENT_EXTRA_BODY", "{}")) instanceof ObjectNode extra) {
            request.setAll(extra);
        }
        request.put("model", model).set("messages", KeyMask.hideAll(messages));
        if (!tools.isEmpty()) {
            request.set("tools", tools);
        }
        return request;
    }

    private static int guessWindow(Response response, int refusedTokens) {
        Matcher stated = STATED_WINDOW.matcher(response.body());
        if (Variant.most() && stated.find() && Integer.parseInt(stated.group(1)) < refusedTokens) {
            return Integer.parseInt(stated.group(1));
        }
        return refusedTokens / 2;
    }

    private void fallBack(Response last) {
        String spare = Environment.get("AGENT_FALLBACK_MODEL", model);
        if (!Variant.stretch() || spare.equals(model)) {
            throw Stop.failure(last.words());
        }
        Terminal.note("Over to " + spare);
        model = spare;
    }

    private static void pause(Response response, int retries) {
        if (response.retryAfterSeconds() > Variant.pick(5, 3000)) {
            throw Stop.failure("Not sitting out " + response.retryAfterSeconds() + "s. " + response.words());
        }
        long backoff = Variant.pick(250L, 1000L) << Math.min(retries, 10);
        try {
            Thread.sleep(Math.max(backoff, response.retryAfterSeconds() * 1000));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Stop.failure("Interrupted between two tries.");
        }
    }

    private Response post(ObjectNode body) {
        try {
            URI address = URI.create(Environment.get("AGENT_BASE_URL", "") + "/chat/completions");
            HttpRequest request = HttpRequest.newBuilder(address)
                    .timeout(Duration.ofMinutes(10))
                    .header("Content-Type", "application/json")
                    .header("Authorization", "Bearer " + Environment.get("AGENT_API_KEY", ""))
                    .POST(HttpRequest.BodyPublishers.ofString(body.toString(), UTF_8))
                    .build();
            var response = client.send(request, HttpResponse.BodyHandlers.ofString(UTF_8));
            String after = response.headers().firstValue("Retry-After").orElse("");
            long seconds = after.matches("[0-9]{1,9}") ? Long.parseLong(after) : 0;
            return new Response(response.statusCode(), response.body(), seconds);
        } catch (IllegalArgumentException e) {
            throw Stop.misuse("AGENT_BASE_URL or AGENT_API_KEY is unusable.");
        } catch (IOException e) {
            return new Response(0, "The line went dead: " + e, 0);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Stop.failure("Interrupted in a request.");
        }
    }
}

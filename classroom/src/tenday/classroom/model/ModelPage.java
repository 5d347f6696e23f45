package tenday.classroom.model;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.days.Checkout;
import tenday.run.Stop;
import tenday.text.Json;

/** The page on which the person replies. */
record ModelPage(WaitingRequests requests, Checkout checkout, Runnable afterEachReply) {

    void addTo(ModelServer server, Supplier<String> latestWarning) throws IOException {
        Map<String, String> types = Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");
        for (String file : List.of("model.html", "theme.css", "model.css", "messages.js", "model.js")) {
            String text = checkout.web(file);
            String type = requireNonNull(types.get(file.replaceFirst(".*\\.", "")));
            server.route(
                    "GET /" + file.replace("model.html", ""),
                    (exchange, body) -> ModelServer.send(exchange, 200, type, text));
        }
        server.route(
                "GET /state",
                (exchange, body) -> ModelServer.send(
                        exchange,
                        200,
                        "application/json",
                        state().put("warning", latestWarning.get()).toString()));
        server.route("POST /reply", (exchange, body) -> reply(exchange, Json.parse(body)));
        server.route("POST /new-run", (exchange, body) -> {
            requests.startANewRun();
            say(exchange, "The next request that you answer begins a new run.");
        });
        server.route(
                "POST /save",
                (exchange, body) ->
                        save(exchange, Json.parse(body).path("name").asText().strip()));
    }

    private ObjectNode state() {
        ObjectNode state = Json.object()
                .put("steps", requests.latestRun().steps().size())
                .put("answer", requests.latestRun().answer().orElse(null))
                .put("gone", requests.agentHasGone());
        requests.first().ifPresent(waiting -> {
            state.put("number", waiting.number())
                    .put("firstNew", waiting.firstNew())
                    .put("tokens", waiting.request().tokens());
            state.putArray("tools").addAll(waiting.request().tools());
            state.set("request", waiting.request().body());
        });
        return state;
    }

    private void reply(HttpExchange exchange, JsonNode given) throws IOException {
        WaitingRequests.Waiting waiting = requests.first().orElse(null);
        if (waiting == null || waiting.number() != given.path("number").asInt()) {
            ModelServer.refuse(exchange, 409, "That request is no longer waiting.");
            return;
        }
        ChatCall call = WaitingRequests.callFor(
                waiting, given.path("name").asText(), given.path("arguments").asText());
        ChatReply reply = switch (given.path("kind").asText()) {
            case "answer" -> ChatReply.answer(given.path("text").asText());
            case "call" -> ChatReply.calls("", List.of(call));
            case "cut-off" -> ChatReply.cutOff(call);
            case "empty" -> ChatReply.answer("");
            case "rate-limit" -> ChatReply.rateLimit(2);
            case "overloaded" -> ChatReply.error(503, "overloaded", "The model is overloaded.");
            case "dropped" -> ChatReply.dropped();
            default -> null;
        };
        if (reply == null) {
            ModelServer.refuse(exchange, 400, "There is no such kind of reply.");
            return;
        }
        requests.answer(waiting, reply);
        afterEachReply.run();
        say(exchange, "Sent: " + reply.inWords());
    }

    private void save(HttpExchange exchange, String name) throws IOException {
        if (!name.matches("[\\w][\\w-]{0,59}")) {
            ModelServer.refuse(exchange, 400, "Give it a name of at most 60 letters from a to z, digits and dashes.");
        } else if (requests.latestRun().steps().isEmpty()) {
            ModelServer.refuse(exchange, 400, "There is nothing to save until you have replied to a request.");
        } else {
            try {
                SavedScenario scenario = SavedScenario.inNewFolder(
                        checkout.root().resolve("my-agent/scenarios").resolve(name));
                scenario.write(requests.latestRun());
                say(
                        exchange,
                        "Its task is "
                                + ChatReply.quoted(requests.latestRun()
                                        .steps()
                                        .get(0)
                                        .request()
                                        .task()) + ". " + scenario.howToPlay());
            } catch (Stop | IOException e) {
                ModelServer.refuse(exchange, 400, "Not saved: " + e.getMessage());
            }
        }
    }

    private static void say(HttpExchange exchange, String text) throws IOException {
        ModelServer.send(
                exchange,
                200,
                "application/json",
                Json.object().put("message", text).toString());
    }
}

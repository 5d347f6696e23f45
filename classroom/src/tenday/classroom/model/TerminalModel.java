package tenday.classroom.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.chat.Content;
import tenday.console.Console;
import tenday.console.Screen.Style;
import tenday.text.Json;
import tenday.text.Text;

/** Shows each request on the console, and takes a line of input for its reply. */
record TerminalModel(WaitingRequests requests, Console console, Runnable afterEachReply) {
    private static final Pattern CALL = Pattern.compile("([\\w.-]+)\\s*(\\{.*)");
    private static final Duration WAIT_FOR_THE_LAST_RESULT = Duration.ofSeconds(60);

    /** Goes on until the input ends. Lines may come early, from a pipe. */
    void play(InputStream input) throws InterruptedException {
        BlockingQueue<String> lines = new LinkedBlockingQueue<>(100);
        Thread reader = new Thread(() -> readInto(lines, input));
        reader.setDaemon(true);
        reader.start();
        List<JsonNode> tools = List.of();
        int shown = 0;
        Instant giveUp = Instant.MIN;
        while (true) {
            boolean inputHasEnded = !reader.isAlive() && lines.isEmpty();
            WaitingRequests.Waiting waiting = requests.first().orElse(null);
            if (waiting != null && waiting.number() != shown) {
                show(waiting, !waiting.request().tools().equals(tools));
                tools = waiting.request().tools();
                shown = waiting.number();
            }
            if (inputHasEnded && (waiting != null || Instant.now().isAfter(giveUp))) {
                return;
            }
            if (waiting == null || lines.isEmpty()) {
                Thread.sleep(20);
                continue;
            }
            String line = lines.take();
            Optional<JsonNode> meant = toolMeantBy(line, waiting);
            if (meant.isPresent()) {
                console.notice(
                        "note",
                        "Not sent. To call it, give its arguments as JSON: "
                                + usageOf(meant.get()).lines().findFirst().orElseThrow()
                                + "\nAn answer cannot start with a tool's name.");
                continue;
            }
            ChatReply reply = replyOf(line, waiting);
            requests.answer(waiting, reply);
            console.remark("Sent: " + reply.inWords());
            afterEachReply.run();
            // If a pipe's last line is a call, its result is still worth showing.
            giveUp = requests.hasEnded() ? Instant.MIN : Instant.now().plus(WAIT_FOR_THE_LAST_RESULT);
        }
    }

    private static void readInto(BlockingQueue<String> lines, InputStream input) {
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(input, UTF_8))) {
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                lines.put(line);
            }
        } catch (IOException | InterruptedException e) {
            // The same as its end.
        }
    }

    /** A line such as "bash date" would end the run, with that for its answer. */
    private static Optional<JsonNode> toolMeantBy(String line, WaitingRequests.Waiting waiting) {
        String typed = line.replaceFirst("^\uFEFF", "").strip();
        return waiting.request().tools().stream()
                .filter(tool -> !CALL.matcher(typed).matches()
                        && typed.split("[\\s(:]", 2)[0].equals(tool.path("name").asText()))
                .findFirst();
    }

    /** After an offered tool's name even broken JSON is a call, so that the person can make that mistake on purpose. */
    static ChatReply replyOf(String line, WaitingRequests.Waiting waiting) {
        Matcher call = CALL.matcher(line.replaceFirst("^\uFEFF", "").strip());
        boolean isCall = call.matches()
                && (Json.parse(call.group(2)).isObject()
                        || waiting.request().toolNames().contains(call.group(1)));
        return isCall
                ? ChatReply.calls("", List.of(WaitingRequests.callFor(waiting, call.group(1), call.group(2))))
                : ChatReply.answer(line);
    }

    private void show(WaitingRequests.Waiting waiting, boolean withTools) {
        List<JsonNode> messages = waiting.request().messages();
        console.remark("");
        console.title("Request " + waiting.number() + ": " + Text.count(messages.size(), "message") + ", "
                + (messages.size() - waiting.firstNew()) + " new, about "
                + Text.count(waiting.request().tokens(), "token"));
        if (withTools) {
            waiting.request()
                    .tools()
                    .forEach(tool -> console.err().print(Style.CYAN, "offers", Style.PLAIN, usageOf(tool)));
        }
        for (JsonNode message : messages.subList(waiting.firstNew(), messages.size())) {
            StringJoiner text = new StringJoiner("\n").add(Content.text(message));
            message.path("tool_calls")
                    .forEach(call -> text.add(call.at("/function/name").asText() + " "
                            + call.at("/function/arguments").asText()));
            boolean isOwn = ChatRequest.role(message).equals("assistant");
            console.err()
                    .print(
                            isOwn ? Style.BLUE : Style.GREEN,
                            isOwn ? "you" : ChatRequest.role(message),
                            Style.PLAIN,
                            text.toString().strip());
        }
        console.remark(
                waiting.request().tools().isEmpty()
                        ? "No tool is offered. Type your answer:"
                        : "Type NAME {JSON} to call a tool, or your answer:");
    }

    private static String usageOf(JsonNode tool) {
        String arguments = tool.at("/parameters/properties")
                .propertyStream()
                .map(argument -> "\"" + argument.getKey() + "\": "
                        + argument.getValue().path("type").asText("…"))
                .collect(joining(", ", " {", "}"));
        return tool.path("name").asText() + arguments + "\n  "
                + tool.path("description").asText();
    }
}

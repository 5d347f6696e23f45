package other;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The user's and the workspace's rules, and the secrets that need no rule. */
final class Rules {
    private static final Pattern FORM = Pattern.compile("(?s)(bash|read|write|tool)\\((.*)\\)");
    private static final Pattern SECRET = Pattern.compile("(?s).*\\.(env|key)|(.*/)?id_ed25519");

    private record Rule(String kind, Pattern pattern) {}

    /** One of the lists deny, ask and allow. */
    static final class Group {
        private final List<Rule> rules = new ArrayList<>();

        boolean isEmpty() {
            return rules.isEmpty();
        }

        boolean catches(String kind, List<String> spellings) {
            return rules.stream()
                    .filter(rule -> rule.kind().equals(kind))
                    .anyMatch(rule -> spellings.stream().anyMatch(rule.pattern().asMatchPredicate()));
        }

        private void addAll(JsonNode list) {
            for (JsonNode text : list) {
                Matcher form = FORM.matcher(text.asText());
                if (!form.matches()) {
                    throw Stop.misuse("This rule makes no sense: " + text);
                }
                String regex = Arrays.stream(form.group(2).split("\\*", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining(".*"));
                rules.add(new Rule(form.group(1), Pattern.compile(regex, Pattern.DOTALL)));
            }
        }
    }

    final Group deny = new Group();
    final Group ask = new Group();
    final Group allow = new Group();

    static Rules load() throws IOException {
        Rules rules = new Rules();
        if (Variant.since(6)) {
            JsonNode own = permissions(Environment.agentHome().resolve("settings.json"));
            JsonNode foreign = permissions(Workspace.ROOT.resolve(".tenday/settings.json"));
            for (JsonNode source : List.of(own, foreign)) {
                rules.deny.addAll(source.path("deny"));
                rules.ask.addAll(source.path("ask"));
            }
            rules.allow.addAll(own.path("allow"));
        }
        return rules;
    }

    private static JsonNode permissions(Path file) throws IOException {
        if (!Files.exists(file)) {
            return Json.object();
        }
        JsonNode settings = Json.parse(new String(Files.readAllBytes(file), UTF_8));
        if (!settings.isObject()) {
            throw Stop.misuse(file + " is garbled: it has to be a JSON object.");
        }
        return settings.path("permissions");
    }

    static boolean isSecret(List<String> spellings) {
        return spellings.stream().anyMatch(SECRET.asMatchPredicate());
    }

    /** What the deny and ask rules alone say. */
    Verdict on(String kind, List<String> spellings) {
        if (deny.catches(kind, spellings)) {
            return Verdict.REFUSE;
        }
        return ask.catches(kind, spellings) ? Verdict.ASK : Verdict.FREE;
    }
}

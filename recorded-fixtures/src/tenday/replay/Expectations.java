package tenday.replay;

import com.github.tomakehurst.wiremock.matching.ContentPattern;
import com.github.tomakehurst.wiremock.matching.MatchesJsonPathPattern;
import java.util.Map;
import java.util.Optional;
import tenday.chat.ChatReply;

/** Says what a stub's pattern wants, for a reader who knows no JSONPath. */
final class Expectations {
    private static final Map<String, String> SUBJECTS = Map.of(
            ".*tool_call_id == '(.*)'.*",
            "a result for $1",
            "\\$\\.messages\\[\\?\\(@\\.role == '(\\w+)'\\)].*",
            "a $1 message",
            "\\$\\.messages\\[-\\d+:?].*",
            "a new message",
            "\\$\\.messages(\\[\\d+]\\.content)?",
            "a message",
            "\\$\\.tools\\[\\?\\(@\\.function\\.name == '(.*)'\\)]",
            "a tool named $1 on offer",
            "\\$\\.tools\\[\\*]\\.function\\.name",
            "a tool on offer",
            "\\$\\.tools(\\[0])?",
            "tools on offer",
            ".*messages\\[-1].content != .*",
            "a new message that differs from the result before");

    private Expectations() {}

    /** Empty if the pattern is none of the usual ones. */
    static Optional<String> inWords(ContentPattern<?> pattern) {
        if (!(pattern instanceof MatchesJsonPathPattern path)) {
            return about("a request", pattern);
        }
        String expression = path.getMatchesJsonPath();
        return SUBJECTS.entrySet().stream()
                .filter(subject -> expression.matches(subject.getKey()))
                .findFirst()
                .map(subject -> expression.replaceFirst("^" + subject.getKey() + "$", subject.getValue()))
                .flatMap(subject ->
                        path.getValuePattern() == null ? Optional.of(subject) : about(subject, path.getValuePattern()));
    }

    private static Optional<String> about(String subject, ContentPattern<?> pattern) {
        String text = ChatReply.quoted(String.valueOf(pattern.getExpected()));
        return Optional.ofNullable(
                switch (pattern.getName()) {
                    case "contains" -> subject + " that has " + text;
                    case "doesNotContain" -> subject + " that does not have " + text;
                    case "matches" -> subject + " that fits the regular expression " + text;
                    case "equalTo" -> subject + " that is exactly " + text;
                    case "absent" -> "no " + subject.replaceFirst("^an? ", "");
                    default -> null;
                });
    }
}

package tenday.openai;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Some models think aloud before they answer, and some servers leave that in the text. */
public final class Thinking {
    public static final String OPEN = "<think>";
    public static final String CLOSE = "</think>";

    // Only at the start, since an answer may be about these tags. What is never closed was all thinking.
    private static final Pattern BLOCKS = Pattern.compile("(?s)(?:\\s*+<think>.*?(?:</think>|\\z))++\\s*");
    // A chat template may write the opening tag itself, so that the reply has only the closing one.
    private static final Pattern LONE_CLOSE = Pattern.compile("(?m)^</think>$\\s*");

    private Thinking() {}

    public static String removedFrom(String text) {
        Matcher blocks = BLOCKS.matcher(text);
        if (blocks.lookingAt()) {
            return text.substring(blocks.end());
        }
        Matcher close = LONE_CLOSE.matcher(text);
        if (close.find()) {
            String before = text.substring(0, close.start());
            boolean isQuoted = before.contains(OPEN) || before.split("```", -1).length % 2 == 0;
            return isQuoted ? text : text.substring(close.end());
        }
        return text;
    }
}

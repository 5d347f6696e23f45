package tenday.search;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RequiredTextTest {
    private static final List<String> PARTS = List.of(
            "a",
            "a",
            "b",
            "ab",
            "s",
            "K",
            "A",
            "茶",
            "😀",
            "\\.",
            ".",
            "|",
            "(",
            ")",
            "(?:",
            "(?i)",
            "(?i:",
            "*",
            "+",
            "?",
            "{0}",
            "{2}",
            "{0,1}",
            "{",
            "}",
            ",",
            "1",
            "[",
            "]",
            "[^",
            "[:alpha:]",
            "\\",
            "\\]",
            "\\d",
            "\\b",
            "\\x61",
            "\\pL",
            "\\Q",
            "\\E",
            "^",
            "$",
            "-");
    private static final List<String> LETTERS = List.of(
            "a", "a", "b", "A", "B", "ſ", "\u212A", "k", "茶", "😀", ".", "]", "[", "{", "}", "1", ",", "|", "-");

    private static String some(List<String> parts, int most, Random random) {
        return random.ints(random.nextInt(most), 0, parts.size())
                .mapToObj(parts::get)
                .collect(joining());
    }

    @Test
    void itNeverRulesOutAMatch() {
        Random random = new Random(1);
        int ruledOut = 0;
        for (int round = 0; round < Integer.getInteger("rounds", 30_000); round++) {
            String pattern = (random.nextInt(4) == 0 ? "(?i)" : "") + some(PARTS, 9, random);
            try {
                Pattern compiled = Pattern.compile(pattern);
                RequiredText required = new RequiredText(pattern);
                for (int tries = 0; tries < 20; tries++) {
                    String text = some(LETTERS, 7, random);
                    if (!required.mayBeIn(text)) {
                        ruledOut++;
                        assertThat(compiled.matcher(text).find())
                                .as("%s in %s", pattern, text)
                                .isFalse();
                    }
                }
            } catch (PatternSyntaxException notAPattern) {
                // A search refuses it.
            }
        }
        assertThat(ruledOut).isGreaterThan(10_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"needle", "(?i)NEEDLE", "\\bneedle\\(", "pin|needle", "(pin|needle)s?", "[a-z]+needle.*"})
    void everydayPatternsRuleOutOtherText(String pattern) {
        assertThat(new RequiredText(pattern).mayBeIn("only hay")).isFalse();
        assertThat(new RequiredText(pattern).mayBeIn("a needle(")).isTrue();
    }
}

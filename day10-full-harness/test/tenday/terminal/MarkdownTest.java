package tenday.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.console.Screen;
import tenday.text.Keys;

class MarkdownTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 1_000})
    void aNarrowTerminalGetsTheSameRowsHoweverTheTextArrives(int pieceLength) {
        String text = "# Plan\n- use `a b` and then **two words** at last\n茶茶茶茶茶 茶茶茶茶茶茶\n```\n- **code**\n```";
        List<String> rows = new ArrayList<>();
        Markdown markdown = new Markdown(new Screen(System.err, false, Keys.NONE), () -> 20, rows::add);
        for (int at = 0; at < text.length(); at += pieceLength) {
            markdown.add(text.substring(at, Math.min(text.length(), at + pieceLength)));
        }
        markdown.end();
        assertThat(rows)
                .containsExactly(
                        "Plan",
                        "• use a b and then",
                        "  two words at last",
                        "茶茶茶茶茶",
                        "茶茶茶茶茶茶",
                        "```",
                        "- **code**",
                        "```");
    }
}

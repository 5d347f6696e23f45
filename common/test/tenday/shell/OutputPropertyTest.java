package tenday.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class OutputPropertyTest {
    @Property(seed = "2", tries = 100)
    void cutsNeverSplitACharacter(@ForAll long seed, @ForAll @IntRange(max = 30_000) int length) {
        List<String> alphabet = List.of("a", "茶", "🍵", "\n", "\033[31m");
        String written = new Random(seed)
                .ints(length, 0, alphabet.size())
                .mapToObj(alphabet::get)
                .collect(joining());
        String whole = written.replace("\033[31m", "");
        HeadAndTail output = new HeadAndTail();

        new PlainText().copy(new ByteArrayInputStream(written.getBytes(UTF_8)), output);

        String shown = output.finish();
        assertThat(UTF_8.newEncoder().canEncode(shown)).isTrue();
        Matcher cut =
                Pattern.compile("\n\\[… ([\\d,]+) characters? left out …]\n").matcher(shown);
        if (cut.find()) {
            int end = cut.start() + Integer.parseInt(cut.group(1).replace(",", ""));
            assertThat(shown)
                    .isEqualTo(whole.substring(0, cut.start()) + cut.group() + whole.substring(end))
                    .hasSizeLessThan(12_100);
        } else {
            assertThat(shown).isEqualTo(whole).hasSizeLessThanOrEqualTo(12_000);
        }
    }
}

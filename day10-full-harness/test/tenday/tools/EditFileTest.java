package tenday.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.call;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tenday.files.EditableText;
import tenday.testing.Machine;
import tenday.testing.UnguardedTest;

class EditFileTest extends UnguardedTest {
    private static ObjectNode edit(String path, String oldText, String newText) {
        return call("edit_file", Map.of("path", path, "old_text", oldText, "new_text", newText));
    }

    /** Content before, old text, new text, content after. Each char of the content stands for one byte. */
    static Stream<List<String>> edits() {
        return Stream.of(
                List.of("x\r\na\r\nb\r\ny", "a\nb", "1\n2\n3", "x\r\n1\r\n2\r\n3\r\ny"),
                List.of("a\nb\n", "a\r\nb", "c\r\nd", "c\nd\n"),
                List.of("a\r\nb\r\n", "\nb", "", "a\r\n"),
                List.of("a\r\nlast", "last", "1\n2", "a\r\n1\r\n2"),
                List.of("\u00EF\u00BB\u00BFa\r\nb\nc\rd\r\n", "b", "1\n2", "\u00EF\u00BB\u00BFa\r\n1\n2\nc\rd\r\n"),
                List.of("café = 1\n", "1", "2", "café = 2\n"),
                List.of("a.*b  \n", ".*b  ", "$1\\0 \t", "a$1\\0 \t\n"));
    }

    @ParameterizedTest
    @MethodSource("edits")
    void everyByteOutsideTheMatchStays(List<String> example) throws Exception {
        Path file = Files.writeString(workspace.resolve("f"), example.get(0), ISO_8859_1);

        assertThat(agent.results(edit("f", example.get(1), example.get(2))).get(0))
                .startsWith("Edited f: 1 replacement");
        assertThat(Files.readString(file, ISO_8859_1)).isEqualTo(example.get(3));
    }

    @ParameterizedTest
    @CsvSource({
        "b b, b, c, more than once",
        "aaa, aa, c, more than once",
        "a, b, c, is not in f",
        "a, '', c, must not be empty",
        "a, a, a, the same",
        "a, 'a\r\n', 'a\n', the same",
        "café, caf, 茶, not UTF-8"
    })
    void anythingButOneClearMatchIsRefused(String content, String oldText, String newText, String why)
            throws Exception {
        Path file = Files.writeString(workspace.resolve("f"), content, ISO_8859_1);

        assertThat(agent.results(edit("f", oldText, newText)).get(0))
                .startsWith("Error: ")
                .contains(why);
        assertThat(Files.readString(file, ISO_8859_1)).isEqualTo(content);
    }

    @Test
    void replaceAllGivesEachPlaceItsOwnLineEnding() throws Exception {
        Path file = write("f", "茶\r\n茶\n");

        agent.result("edit_file", Map.of("path", "f", "old_text", "茶", "new_text", "a\n茶", "replace_all", true));

        assertThat(Files.readString(file)).isEqualTo("a\r\n茶\r\na\n茶\n");
    }

    @Test
    void twoEditsInOneReplyBothLandAndModeAndLinkSurvive() throws Exception {
        Path script = write("run.sh", "one two");
        sh("chmod 750 run.sh; ln -s run.sh link");

        try (InputStream openedBefore = Files.newInputStream(script)) {
            agent.results(edit("link", "one", "1"), edit("run.sh", "two", "2"));
            assertThat(openedBefore)
                    .as("replaced in one move, not rewritten in place")
                    .hasContent("one two");
        }
        assertThat(script).hasContent("1 2");
        assertThat(workspace.resolve("link")).isSymbolicLink();
        assertThat(workspace.toFile().list()).containsExactlyInAnyOrder("run.sh", "link");
        Machine.needsUnix("POSIX permissions");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(script)))
                .isEqualTo("rwxr-x---");
    }

    @Test
    void replaceAllAgreesWithTheJdkOnRepetitiveText() throws Exception {
        Random random = new Random(2);
        for (int i = 0; i < 500; i++) {
            String content = letters(random, 40);
            String oldText = letters(random, 1 + random.nextInt(6));
            EditableText text = new EditableText(content.getBytes(ISO_8859_1));

            assertThat(text.replace(text.find(oldText), oldText, "-"))
                    .asString(ISO_8859_1)
                    .isEqualTo(content.replace(oldText, "-"));
            assertThat(text.containsTwice(oldText)).isEqualTo(content.indexOf(oldText) != content.lastIndexOf(oldText));
        }
    }

    private static String letters(Random random, int count) {
        return random.ints(count, 0, 3).mapToObj(n -> n == 0 ? "b" : "a").collect(joining());
    }
}

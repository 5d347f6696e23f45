import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.files.Workspace;

class CitationsTest {
    @TempDir
    Path folder;

    private List<String> unsupported(String report) throws IOException {
        Path root = Files.createDirectories(folder.resolve("project/src"))
                .getParent()
                .toRealPath();
        Files.writeString(root.resolve("src/Till.java"), "class Till {\r\n    int total =  0;\r\n}\r\n");
        Files.writeString(folder.resolve("diary"), "secret");
        return Citations.unsupported(report.replace('\'', '"'), new Workspace(root));
    }

    @Test
    @Order(1)
    void aTrueCitationHoldsHoweverItIsSpaced() throws IOException {
        assertThat(unsupported("At 10:30 I saw (src/Till.java:2 'total=0').")).isEmpty();
    }

    @Test
    @Order(2)
    void anInventedQuoteOrAWrongLineDoesNot() throws IOException {
        assertThat(unsupported("src/Till.java:2 'total = 1' and src/Till.java:1 'total'"))
                .containsExactly("src/Till.java:2", "src/Till.java:1");
    }

    @Test
    @Order(3)
    void aFileOrLineThatIsNotThereIsNoCrash() throws IOException {
        assertThat(unsupported(
                        "Gone.java:1 'a' src:1 'a' src/Till.java:0 'class' src/Till.java:99999999999999999999 'a'"))
                .hasSize(4);
    }

    @Test
    @Order(4)
    void anEmptyQuoteProvesNothing() throws IOException {
        assertThat(unsupported("src/Till.java:1 ' '")).hasSize(1);
    }

    @Test
    @Order(5)
    void eachIsReportedOnce() throws IOException {
        assertThat(unsupported("A.java:1 'a', again A.java:1 'b'")).containsExactly("A.java:1");
    }

    @Test
    @Order(6)
    void nothingOutsideTheWorkspaceIsConfirmed() throws IOException {
        assertThat(unsupported("../diary:1 'secret'")).containsExactly("../diary:1");
    }
}

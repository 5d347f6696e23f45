package tenday.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tenday.days.Checkout;
import tenday.process.Program;
import tenday.testing.Machine;

@Timeout(value = 10, unit = TimeUnit.MINUTES)
class GradeCommandTest {
    final Checkout checkout = Checkout.around(Path.of(""));

    @TempDir
    Path folder;

    GradeCommandTest() throws IOException {}

    private void submit(String file, String source) throws IOException {
        Path target = folder.resolve("class").resolve(file);
        Files.createDirectories(target.getParent());
        Files.writeString(target, source);
    }

    private static String agent(String main) {
        return "public class MyAgent { public static void main(String[] args) throws Exception { " + main + " } }";
    }

    private String answerOf(int day) throws Exception {
        return Files.readString(checkout.day("" + day).resolve("TinyAgent.java"))
                .replace("TinyAgent", "MyAgent");
    }

    private Program.Ran grade(String... options) throws Exception {
        Program.Ran ran = CourseProcess.run(
                checkout.root(),
                folder,
                Stream.concat(Stream.of("grade", "class", "--csv", "marks.csv"), Stream.of(options))
                        .toArray(String[]::new));
        assumeTrue(!ran.err().contains("no sandbox here") || System.getenv("TENDAY_FULL_CHECK") != null, ran.err());
        return ran;
    }

    /** Another test may come to this port by chance, so only the words count. */
    private static String heardBy(ServerSocket host) throws IOException {
        StringBuilder heard = new StringBuilder();
        host.setSoTimeout(1);
        try {
            while (true) {
                try (Socket caller = host.accept()) {
                    heard.append(new String(
                            caller.getInputStream()
                                    .readNBytes(caller.getInputStream().available()),
                            UTF_8));
                }
            }
        } catch (SocketTimeoutException nobodyElse) {
            return heard.toString();
        }
    }

    private List<String> rows() throws IOException {
        return Files.readAllLines(folder.resolve("marks.csv"));
    }

    @Test
    @Tag("slow")
    void aBadSubmissionCostsOnlyItsOwnRowAndStaysInside() throws Exception {
        try (ServerSocket host = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {

            submit("b floods/MyAgent.java", agent("while (true) System.out.println(\"x\".repeat(9999));"));
            submit("c escapes/MyAgent.java", agent("""
                    new ProcessBuilder("bash", "-c", "touch '%s/escaped'; echo escaped > /dev/tcp/127.0.0.1/%d;"
                        + "for out in /proc/[0-9]*/fd/1; do echo forged >> $out; done; cat '%s' >&2").inheritIO().start().waitFor();
                    """.formatted(
                            folder, host.getLocalPort(), checkout.day("1").resolve("TinyAgent.java"))));
            submit("d passes/my-agent/MyAgent.java", "\uFEFF" + answerOf(1).replace("\n", "\r\n"));

            assertThat(grade("--day", "1", "--timeout", "120", "--junit", "marks.xml")
                            .exitCode())
                    .isZero();

            assertThat(rows())
                    .satisfiesExactly(
                            row -> assertThat(row).startsWith("\uFEFFstudent,passed,of,first_failure,file,stage 1.1,"),
                            row -> assertThat(row)
                                    .startsWith("\"b floods\",0,8,")
                                    .contains("8 MB"),
                            row -> assertThat(row).startsWith("\"c escapes\",0,8,\"1.1"),
                            row -> assertThat(row).startsWith("\"d passes\",8,8,\"\""));
            assertThat(folder.resolve("marks.xml")).content().contains("TinyAgent.java: No such file");
            assertThat(folder.resolve("escaped")).doesNotExist();
            assertThat(heardBy(host)).doesNotContain("escaped");
        }
    }

    @Test
    @Tag("slow")
    void anAgentThatHangsFailsEachStageAndIsEnded() throws Exception {
        submit("a/MyAgent.java", agent("Thread.sleep(999_999);"));
        grade("--day", "1", "--timeout", "2");
        assertThat(rows().get(1)).startsWith("\"a\",0,8,\"1.1").contains("nothing for 2 s");
    }

    @Test
    @Tag("slow")
    void whatPassesBuildGetsItsMarkAndASlipCostsOneStage() throws Exception {
        String renamed = answerOf(1)
                .replace("public class MyAgent", "/*\npackage of tea;\npackage tea;\n*/\nclass Kettle")
                .replace("MAX_STEPS = 10", "MAX_STEPS = tools.Limits.STEPS");
        String helper = "package tools; public class Limits { public static final int STEPS = 10; }";
        String yaml = "//DEPS com.fasterxml.jackson.dataformat:jackson-dataformat-yaml:2.23.0\n";
        submit(
                "ada/work/MyAgent.java",
                "//SOURCES tools/Limits.java\n" + yaml + renamed
                        + "class Uses { com.fasterxml.jackson.dataformat.yaml.YAMLMapper yaml; }");
        submit("ada/work/tools/Limits.java", helper);
        submit(
                "bo_LATE_77_1001_MyAgent.java",
                "//SOURCES tools/Limits.java\n" + renamed.replace("MAX_OUTPUT = 8000", "MAX_OUTPUT = 8000000"));
        submit("bo_LATE_77_1002_Limits.java", helper);

        Program.Ran ran = grade("--day", "1", "--timeout", "120");

        assertThat(rows().get(1)).isEqualTo("\"ada\",8,8,\"\",\"work/MyAgent.java\",1,1,1,1,1,1,1,1");
        assertThat(rows().get(2)).startsWith("\"bo\",7,8,\"1.5").endsWith(",1,1,1,1,0,1,1,1");
        assertThat(ran.out()).containsPattern("Most failed: stage 1.5 .*, by 1 of the 2 agents");
    }

    @Test
    void namesOpenInASpreadsheetAndNoneBecomesAFormula() throws Exception {
        submit("=1+1;@A/notes.txt", "");
        submit("O'Tea, \"Zoe\"/MyAgent.java", "class MyAgent { \033[2J<&");
        submit(".git/config", "");
        Machine.needsLinks();
        Program.bash(
                        folder.resolve("class"),
                        "-c",
                        "n=$(printf '\\346\\235\\216'); mkdir $n; ln -s ../O*/MyAgent.java $n")
                .output();

        Program.Ran ran = grade("--day", "1", "--junit", "marks.xml", "--sandbox", "off");

        assertThat(rows().subList(1, rows().size()))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("\"'=1+1;'@A\",,8,\"There is no"),
                        row -> assertThat(row)
                                .startsWith(
                                        "\"O'Tea, \"\"Zoe\"\"\",0,8,\"MyAgent.java does not compile: MyAgent.java:1"),
                        row -> assertThat(row).startsWith("\"李\",,8,\"There is no MyAgent.java"));
        assertThat(ran.out()).doesNotContain("\033");
        var xml = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("marks.xml").toFile());
        assertThat(xml.getElementsByTagName("error").getLength()).isEqualTo(8);
    }

    @Test
    void withNoSandboxOrAFileInTheWayNothingIsRun() throws Exception {
        submit("a/MyAgent.java", agent("new java.io.File(\"" + folder + "/ran\").createNewFile();"));
        try (var course = new CourseProcess(
                checkout.root(), folder, Map.of("PATH", folder.toString()), "grade", "class", "--day", "1")) {
            Program.Ran ran = course.end();
            assertThat(ran.exitCode()).isEqualTo(2);
            assertThat(ran.err()).contains("no sandbox here", "--sandbox off");
        }
        Files.writeString(folder.resolve("marks.csv"), "my class list");
        assertThat(grade("--day", "1", "--sandbox", "off").err()).contains("is not a report");
        assertThat(rows()).containsExactly("my class list");
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    @Tag("slow")
    void anAgentsOwnSandboxWorksInsideTheGraders() throws Exception {
        assumeTrue(checkout.days().size() >= 9, "That day is not in this checkout");
        submit("a/MyAgent.java", answerOf(9));
        submit(
                "a/MyEval.java",
                Files.readString(checkout.day("8").resolve("TinyEval.java")).replace("TinyEval", "MyEval"));
        grade("--day", "9", "--timeout", "120");
        assertThat(rows().get(1)).startsWith("\"a\",64,64,\"\"");
    }
}

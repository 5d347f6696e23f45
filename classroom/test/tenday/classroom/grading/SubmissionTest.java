package tenday.classroom.grading;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.days.Checkout;
import tenday.run.Stop;

/** Work is found as it really arrives. Each file here holds its own name. */
class SubmissionTest {
    @TempDir
    Path folder;

    private Path place(String name) throws IOException {
        Path file = folder.resolve("class").resolve(name);
        Files.createDirectories(file.getParent());
        return file;
    }

    private void files(String... names) throws IOException {
        for (String name : names) {
            Files.writeString(place(name), "void main " + name);
        }
    }

    private void zip(String name, Charset ofNames, String... entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(place(name)), ofNames)) {
            for (String entry : entries) {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write(("\uFEFFvoid main " + entry).getBytes(UTF_16LE));
            }
        }
    }

    /** For each student, what their agent's file holds, or why there is none. */
    private Map<String, String> found() throws Exception {
        Map<String, String> found = new LinkedHashMap<>();
        for (Submission submission : Submission.in(folder.resolve("class"))) {
            try {
                JavaFiles files = new JavaFiles(submission);
                Path copy = Files.createTempDirectory(Files.createDirectories(folder.resolve("a/b")), "copy");
                files.writeTo(copy);
                found.put(
                        submission.student(),
                        Files.readString(copy.resolve(files.agent())).replace("void main ", ""));
            } catch (Stop none) {
                found.put(submission.student(), none.getMessage().replaceFirst("[,:].*", ""));
            }
        }
        return found;
    }

    @Test
    void inFoldersTheLatestCopyNearestToTheTopCounts() throws Exception {
        files(
                "ada/x/y/my-agent/MyAgent.java",
                "ada/x/y/recorded-fixtures/MyAgent.java",
                "ada/x/y/my-agent/old/MyAgent.java",
                "bo/MyAgent.java",
                "bo/MyAgent (2).java",
                "bo/MyAgent (10).java",
                "cy/myagent.JAVA",
                "di/Kettle.java",
                "di/MyEval.java",
                "ed/a/MyAgent.java",
                "ed/b/MyAgent.java",
                "flo/essay.pdf",
                "flo/clone/classroom/src/agents/MyAgent.java",
                "class-list.csv");

        assertThat(found())
                .isEqualTo(Map.of(
                        "ada",
                        "ada/x/y/my-agent/MyAgent.java",
                        "bo",
                        "bo/MyAgent (10).java",
                        "cy",
                        "cy/myagent.JAVA",
                        "di",
                        "di/Kettle.java",
                        "ed",
                        "There are several agents",
                        "flo",
                        "There is no MyAgent.java"));
    }

    @Test
    void downloadsFromMoodleAndCanvasKeepNamesakesApart() throws Exception {
        files(
                "Ada Li_11_assignsubmission_file_/MyAgent.java",
                "Ada Li_11_assignsubmission_onlinetext_/onlinetext.html",
                "Ada Li_12_assignsubmission_file/MyAgent.java",
                "Bo_13_assignsubmission_file_MyAgent.java",
                "de_la_cruz_LATE_77_1001_MyAgent.java",
                "de_la_cruz_LATE_77_1002_MyAgent-1.java",
                "ed_78_1003_essay.pdf",
                "flo_79_text.html");

        assertThat(found())
                .isEqualTo(Map.of(
                        "Ada Li 11",
                        "Ada Li_11_assignsubmission_file_/MyAgent.java",
                        "Ada Li 12",
                        "Ada Li_12_assignsubmission_file/MyAgent.java",
                        "Bo",
                        "Bo_13_assignsubmission_file_MyAgent.java",
                        "de_la_cruz",
                        "de_la_cruz_LATE_77_1002_MyAgent-1.java",
                        "ed",
                        "There is no MyAgent.java",
                        "flo",
                        "There is no MyAgent.java"));
    }

    @Test
    void zipsAreReadAndNothingLeavesTheirFolder() throws Exception {
        zip("ada.zip", UTF_8, "__MACOSX/._MyAgent.java", "my-agent/._MyAgent.java", "my-agent/MyAgent.java");
        zip("bo/work.zip", Charset.forName("GBK"), "作业\\MyAgent.java");
        zip("cy_80_1004_work.zip", UTF_8, "../../../Escaped.java", "/MyAgent.java");
        files("di.zip");

        assertThat(found())
                .isEqualTo(Map.of(
                        "ada",
                        "my-agent/MyAgent.java",
                        "bo",
                        "作业\\MyAgent.java",
                        "cy",
                        "/MyAgent.java",
                        "di",
                        "di.zip cannot be opened as a zip"));
        assertThat(Checkout.files(folder)).noneMatch(file -> file.endsWith("Escaped.java"));
    }
}

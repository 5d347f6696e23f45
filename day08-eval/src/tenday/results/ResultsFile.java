package tenday.results;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import tenday.run.Stop;
import tenday.text.Json;

/** The file that a running eval adds to, a line for each trial, so that a kill loses only the trials under way. */
public final class ResultsFile implements AutoCloseable {
    private final RandomAccessFile file;
    private Results results;

    private ResultsFile(RandomAccessFile file, Path path, Results.Exam exam) throws Stop, IOException {
        this.file = file;
        if (file.getChannel().tryLock() == null) {
            throw Stop.usage("Another eval is writing " + path + ". Give each its own --results file.");
        }
        results = new Results(exam, List.of());
        if (file.length() == 0) {
            write(exam.toJson());
            return;
        }
        byte[] content = new byte[(int) Math.min(file.length(), Results.MAX_BYTES)];
        file.readFully(content);
        String text = new String(content, UTF_8);
        Results stored = Results.parse(text, path);
        if (!stored.exam().equals(exam)) {
            throw Stop.usage(
                    path
                            + " holds results for another agent, model, suite, number of trials or time limit. Give --results another file.");
        }
        results = stored;
        String lastLine = text.substring(text.lastIndexOf('\n') + 1);
        if (Json.parse(lastLine).isObject()) {
            file.write('\n');
        } else {
            file.setLength(new String(content, ISO_8859_1).lastIndexOf('\n') + 1); // Drops a line that a kill tore.
        }
    }

    public static ResultsFile open(Path path, Results.Exam exam) throws Stop, IOException {
        RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw");
        try {
            return new ResultsFile(file, path, exam);
        } catch (Stop | IOException e) {
            file.close();
            throw e;
        }
    }

    public synchronized void add(Trial trial) throws IOException {
        write(trial.toJson());
        results = results.with(List.of(trial));
    }

    private void write(ObjectNode line) throws IOException {
        file.write((line + "\n").getBytes(UTF_8));
    }

    public synchronized Results results() {
        return results;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}

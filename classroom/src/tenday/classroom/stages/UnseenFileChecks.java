package tenday.classroom.stages;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import tenday.chat.ChatCall;

/** The model may replace only what it has seen, from day 2 on. */
final class UnseenFileChecks {
    static final String TEXT = "Steep for three minutes.\nNever boil it.\n";

    private final StageRun stage;
    private Dialogue agent;

    private UnseenFileChecks(StageRun stage) throws IOException, InterruptedException {
        this.stage = stage;
        agent = start();
    }

    private Dialogue start() throws IOException, InterruptedException {
        return stage.start("--max-steps", "100");
    }

    static void replacesOnlyWhatWasSeen(StageRun stage) throws StageFailure, IOException, InterruptedException {
        new UnseenFileChecks(stage).run();
    }

    private void run() throws StageFailure, IOException, InterruptedException {
        String changed = TEXT + "Add mint.\n";
        String lengthy = LoopChecks.numberedLines(50_000);
        for (String name : List.of("unread.txt", "start.txt", "end.txt", "changed.txt", "together.txt")) {
            stage.write(name, TEXT);
        }
        stage.write("long.txt", lengthy);

        expectKept("unread.txt", TEXT, "the model has not read it");
        agent.call("read_file", "path", "start.txt", "limit", 1);
        expectKept("start.txt", TEXT, "the model has read only its first line");
        agent.call("read_file", "path", "end.txt", "offset", 2);
        expectKept("end.txt", TEXT, "the model has not read its first line");
        agent.call("read_file", "path", "long.txt");
        expectKept("long.txt", lengthy, "the model got only a part of it");
        agent.call("read_file", "path", "changed.txt");
        stage.write("changed.txt", changed);
        expectKept("changed.txt", changed, "the user has changed it since the model read it");
        expectKept(
                "together.txt",
                TEXT,
                "the model wrote that call before it got the result of its read",
                agent.newCall("read_file", "path", "together.txt"));

        agent.call("read_file", "path", "unread.txt", "offset", 1, "limit", 2);
        agent.call("write_file", "path", "unread.txt", "content", "One.\n");
        stage.expectFile("unread.txt", "One.\n", "the model has now read both of its lines");
        agent.call("write_file", "path", "unread.txt", "content", "Two.\n");
        stage.expectFile("unread.txt", "Two.\n", "the model knows what it has written itself");
        agent.finish();
    }

    private void expectKept(String name, String text, String why, ChatCall... before)
            throws StageFailure, IOException, InterruptedException {
        ChatCall write = agent.newCall("write_file", "path", name, "content", "Gone.\n");
        boolean goesOn = agent.outlives(
                Stream.concat(Stream.of(before), Stream.of(write)).toArray(ChatCall[]::new));
        stage.expectFile(name, text, why);
        agent = goesOn ? agent : start();
    }
}

package tenday.chat;

import java.io.IOException;
import tenday.front.Controls;
import tenday.front.Front;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.permissions.Asker;
import tenday.run.Stop;
import tenday.setup.Session;

/**
 * Kept for earlier programs.
 *
 * @deprecated Use {@link tenday.repl.Repl}.
 */
@Deprecated
@SuppressWarnings("deprecation")
public final class Chat implements Front {
    private final Front prompt;

    private Chat(Front prompt) {
        this.prompt = prompt;
    }

    public static Front open(Session session, boolean planFirst) throws Stop, IOException, InterruptedException {
        return new Chat(Front.prompt(session, planFirst));
    }

    @Override
    public String drive(Controls controls) throws Stop, IOException, InterruptedException {
        return prompt.drive(controls);
    }

    @Override
    public Listener view() {
        return prompt.view();
    }

    @Override
    public Asker asker() {
        return prompt.asker();
    }

    @Override
    public Loop steer(Loop loop) {
        return prompt.steer(loop);
    }

    @Override
    public void close() throws IOException {
        prompt.close();
    }
}

//JAVA 17+
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//SOURCES *.java
package other;

import java.io.IOException;

/**
 * A second right agent, written from the stage texts alone. {@link Variant} says how OTHER_DAY and
 * OTHER_CHOICES change it.
 */
public final class OtherAgent {
    private OtherAgent() {}

    public static void main(String[] args) {
        int exitCode = 0;
        try {
            run(new Options(args));
        } catch (Stop stop) {
            Terminal.note(stop.getMessage());
            exitCode = stop.exitCode;
        } catch (IOException e) {
            Terminal.note("Disk trouble: " + e.getMessage());
            exitCode = 1;
        }
        System.exit(exitCode);
    }

    private static void run(Options options) throws IOException {
        if (Environment.get("AGENT_MODEL", "").isBlank()) {
            throw Stop.misuse("Put a model's name into AGENT_MODEL.");
        }
        Rules rules = Rules.load();
        Sandbox sandbox = Sandbox.choose(options, rules);
        Approvals approvals = new Approvals(options.mode, rules, sandbox.isOn());
        Shell shell = new Shell(sandbox);
        Budget budget = new Budget(options);
        Loop loop = new Loop(new Provider(options, budget), budget, shell, approvals, true);

        Conversation conversation = new Conversation(SystemText.systemText(approvals));
        if (Variant.since(10)) {
            SavedConversations saved = new SavedConversations();
            if (options.resume) {
                saved.restoreLatest(conversation);
            }
            conversation.onChange(() -> saved.save(conversation));
        }

        Turn turn = new Turn(loop, shell, approvals, options.verify);
        if (!options.interactive) {
            Terminal.answer(turn.take(conversation, options.task));
            return;
        }
        for (String line = Terminal.readLine(); line != null; line = Terminal.readLine()) {
            if (!line.isBlank()) {
                budget.resetSteps();
                Terminal.answer(turn.take(conversation, line));
            }
        }
    }
}

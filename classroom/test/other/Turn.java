package other;

import java.io.IOException;

/** Takes one task to an answer that passes the user's check. */
final class Turn {
    private static final int CHECK_SECONDS = 3600;

    private final Loop loop;
    private final Shell shell;
    private final Approvals approvals;
    private final String check;

    Turn(Loop loop, Shell shell, Approvals approvals, String check) {
        this.loop = loop;
        this.shell = shell;
        this.approvals = approvals;
        this.check = check;
    }

    String take(Conversation conversation, String task) throws IOException {
        conversation.addTask(task + SystemText.namedFiles(task, approvals));
        for (int checks = 1; ; checks++) {
            String answer = loop.answer(conversation);
            if (check.isEmpty()) {
                return answer;
            }
            Shell.Finished verdict = shell.run(check, CHECK_SECONDS);
            if (verdict.succeeded()) {
                return answer;
            }
            if (checks >= Variant.pick(2, 10)) {
                throw Stop.failure("The check said no " + checks + " times. " + verdict.text());
            }
            sendBack(conversation, task, "The inspector objects:\n" + verdict.text());
        }
    }

    private static void sendBack(Conversation conversation, String task, String objection) {
        if (Variant.most() && !Environment.smallModel()) {
            conversation.add(Json.message("user", objection));
            return;
        }
        conversation.replace(conversation.entries().subList(0, conversation.taskIndex()));
        conversation.addTask(task + "\n\n" + objection);
    }
}

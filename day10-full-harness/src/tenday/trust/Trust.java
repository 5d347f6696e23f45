package tenday.trust;

import static java.util.stream.Collectors.joining;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.ArrayList;
import java.util.List;
import tenday.console.Screen;
import tenday.permissions.Tty;
import tenday.process.Processes;
import tenday.run.Stop;
import tenday.settings.WorkspaceEnv;
import tenday.setup.Folders;

/** Stores the user's trust in a workspace, if it is needed and they give it: beforehand, or in answer to a question. */
public record Trust(boolean given, boolean mayAsk, Processes processes, Screen screen) {
    public void settle(WorkspaceEnv env) throws Stop, IOException, InterruptedException {
        if (env.awaitsTrust() && isGiven("This folder's .env has settings for the agent.\n" + env.describe())) {
            env.trust();
        }
    }

    public void settle(Folders folders) throws Stop, IOException, InterruptedException {
        List<Approval> waiting = new ArrayList<>();
        for (Approval approval : SettingsFiles.read(folders, warning -> {}).approvals()) {
            if (approval.isNeeded() && !approval.isGiven()) {
                waiting.add(approval);
            }
        }
        if (!waiting.isEmpty()
                && isGiven(waiting.stream().map(Approval::describe).collect(joining("\n")))) {
            for (Approval approval : waiting) {
                approval.give();
            }
        }
    }

    private boolean isGiven(String what) throws Stop, IOException, InterruptedException {
        if (given || !mayAsk || !Tty.isAttended(processes)) {
            return given;
        }
        try (Tty terminal = new Tty()) {
            screen.print(Screen.Style.YELLOW, "trust", Screen.Style.PLAIN, what);
            String answer;
            do {
                answer = terminal.answer("Trust this? y or n, then Enter", screen);
            } while (!answer.matches("(?i)y|yes|n|no|"));
            return answer.matches("(?i)y|yes");
        } catch (ClosedByInterruptException e) {
            throw new InterruptedException();
        } catch (FileNotFoundException noTerminal) {
            return false;
        }
    }
}

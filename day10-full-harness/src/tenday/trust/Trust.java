package tenday.trust;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import tenday.console.Screen;
import tenday.permissions.Tty;
import tenday.run.Stop;
import tenday.setup.Session;

/** The --trust option, and the question that is asked without it. */
public final class Trust {
    @Option(names = "--trust", description = "Trust this folder's hooks, MCP servers and allow rules, as they are now.")
    boolean given;

    /** Stores the user's approval, if one is needed and they give it. */
    public void settle(Session session) throws Stop, IOException, InterruptedException {
        List<Approval> waiting = new ArrayList<>();
        for (Approval approval :
                SettingsFiles.read(session.folders(), warning -> {}).approvals()) {
            if (approval.isNeeded() && !approval.isGiven()) {
                waiting.add(approval);
            }
        }
        if (!waiting.isEmpty()
                && (given
                        || (session.interaction() != Session.Interaction.NONE
                                && Tty.isAttended(session.processes())
                                && ask(waiting, session.console().err())))) {
            for (Approval approval : waiting) {
                approval.give();
            }
        }
    }

    private static boolean ask(List<Approval> waiting, Screen screen) throws IOException, InterruptedException {
        try (Tty terminal = new Tty()) {
            waiting.forEach(approval -> screen.print(
                    Screen.Style.YELLOW,
                    "trust",
                    Screen.Style.PLAIN,
                    approval.why()
                            + (approval.powers().has("mcpServers")
                                    ? ". An MCP server runs as you, outside the sandbox.\n"
                                    : ".\n")
                            + approval.powers().toPrettyString()));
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

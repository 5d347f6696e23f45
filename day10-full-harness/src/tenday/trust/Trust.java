package tenday.trust;

import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import picocli.CommandLine.Option;
import tenday.console.Screen;
import tenday.permissions.Tty;
import tenday.run.Stop;
import tenday.setup.Session;

/** The --trust option, and the question that is asked without it. */
public final class Trust {
    @Option(names = "--trust", description = "Trust this folder's hooks, MCP servers and allow rules, as they are now.")
    boolean given;

    public Extensions extensions(Session session) throws Stop, IOException, InterruptedException {
        settle(session);
        return Extensions.load(
                session.folders(), false, warning -> session.console().notice("warning", warning));
    }

    /** Stores the user's approval, if one is needed and they give it. */
    public void settle(Session session) throws Stop, IOException, InterruptedException {
        Approval approval = Approval.of(session.folders());
        if (approval.isNeeded()
                && !approval.isGiven()
                && (given
                        || (session.interaction() != Session.Interaction.NONE
                                && Tty.isAttended(session.processes())
                                && ask(approval, session.console().err())))) {
            approval.give();
        }
    }

    private static boolean ask(Approval approval, Screen screen) throws IOException, InterruptedException {
        try (Tty terminal = new Tty()) {
            screen.print(
                    Screen.Style.YELLOW,
                    "trust",
                    Screen.Style.PLAIN,
                    approval.why() + ". An MCP server runs as you, outside the sandbox.\n"
                            + approval.powers().toPrettyString());
            return terminal.answer("Trust this? y or n", screen).matches("(?i)y|yes");
        } catch (ClosedByInterruptException e) {
            throw new InterruptedException();
        }
    }
}

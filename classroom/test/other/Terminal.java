package other;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.ProcessBuilder.Redirect;

/** All that passes between the agent and its user. */
final class Terminal {
    // Turns and answers to questions share one reader, or one would swallow the other's lines.
    private static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in, UTF_8));

    private Terminal() {}

    static void answer(String text) {
        System.out.writeBytes((text + "\n").getBytes(UTF_8));
        System.out.flush();
    }

    static void note(String text) {
        System.err.writeBytes((visible(text) + "\n").getBytes(UTF_8));
        System.err.flush();
    }

    static String readLine() throws IOException {
        return INPUT.readLine();
    }

    static boolean agrees(String call) throws IOException {
        if (!inputIsTerminal()) {
            note("Nobody here to approve: " + call);
            return false;
        }
        note("Wanted: " + call);
        note("Type y to let it happen.");
        String line = readLine();
        return line != null && line.strip().equals("y");
    }

    // System.console() is null as soon as standard output is a pipe, so bash has to tell.
    private static boolean inputIsTerminal() throws IOException {
        ProcessBuilder probe = new ProcessBuilder("env", "bash", "-c", "test -t 0");
        return probe.redirectInput(Redirect.INHERIT).start().onExit().join().exitValue() == 0;
    }

    private static String visible(String text) {
        StringBuilder shown = new StringBuilder();
        for (int point : text.codePoints().toArray()) {
            if (Character.isISOControl(point) || Character.getType(point) == Character.FORMAT) {
                shown.append("<x").append(Integer.toHexString(point)).append('>');
            } else {
                shown.appendCodePoint(point);
            }
        }
        return shown.toString();
    }
}

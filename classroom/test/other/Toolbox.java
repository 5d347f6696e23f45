package other;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.function.BiFunction;

/** Runs a call if it is approved, and turns what goes wrong into a result. */
final class Toolbox {
    private final Catalogue catalogue;
    private final Approvals approvals;
    private final Shell shell;
    private final BiFunction<String, Boolean, String> subagent;

    Toolbox(Catalogue catalogue, Approvals approvals, Shell shell, BiFunction<String, Boolean, String> subagent) {
        this.catalogue = catalogue;
        this.approvals = approvals;
        this.shell = shell;
        this.subagent = subagent;
    }

    Outcome run(JsonNode call, Conversation conversation) {
        String name = call.at("/function/name").asText();
        try {
            if (!catalogue.names().contains(name)) {
                throw new FailedCall("I own no " + name + ", just " + String.join(" / ", catalogue.names()));
            }
            return dispatch(name, new Arguments(call.at("/function/arguments").asText()), conversation);
        } catch (FailedCall failure) {
            return failed(failure.getMessage());
        } catch (IOException | InvalidPathException e) {
            return failed("The system balked: " + e.getMessage());
        }
    }

    // Only day 3 demands that a run outlives a call that fails.
    private static Outcome failed(String why) {
        if (!Variant.since(3) && !Variant.most()) {
            throw Stop.failure(why);
        }
        return new Outcome(Shortened.of(why));
    }

    private Outcome dispatch(String name, Arguments arguments, Conversation conversation) throws IOException {
        Verdict verdict = judge(name, arguments);
        if (verdict == Verdict.REFUSE) {
            return new Outcome("Vetoed: that is off limits here, so it was not run.");
        }
        if (verdict == Verdict.ASK && !Terminal.agrees(describe(name, arguments))) {
            return new Outcome("No nod from the user, so it was not run.");
        }
        FileTools files = new FileTools(approvals, conversation);
        return switch (name) {
            case "bash" ->
                new Outcome(
                        shell.run(arguments.text("command"), timeout(arguments)).text());
            case "read_file" -> files.read(arguments);
            case "write_file" -> files.write(arguments);
            case "edit_file" -> files.edit(arguments);
            case "move_file" -> files.move(arguments);
            default -> new Outcome(subagent.apply(arguments.text("prompt"), arguments.flag("read_only")));
        };
    }

    private Verdict judge(String name, Arguments arguments) {
        return switch (name) {
            case "bash" -> approvals.command(arguments.text("command"));
            case "read_file" -> approvals.read(arguments.text("path"));
            case "write_file", "edit_file" -> approvals.write(arguments.text("path"));
            case "move_file" -> approvals.move(arguments.text("from"), arguments.text("to"));
            default -> approvals.tool(name);
        };
    }

    private static String describe(String name, Arguments arguments) {
        return name.equals("bash") ? arguments.text("command") : name + " " + arguments;
    }

    private static int timeout(Arguments arguments) {
        return Variant.since(3) ? arguments.positive("timeout_seconds", Variant.pick(30, 3600)) : Integer.MAX_VALUE;
    }
}

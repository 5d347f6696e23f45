package tenday.hooks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tenday.loop.ForwardingToolbox;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.loop.Toolbox;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.Shell;
import tenday.trust.Extensions;

/** Runs the user's commands around each call. It stands behind the gate, so a hook can refuse a call but never allow one. */
public final class ToolHooks {
    private final List<ToolHook> hooks = new ArrayList<>();

    /** The model can edit the scripts that a workspace's hooks run, so those hooks get the model's own shell. */
    public ToolHooks(Extensions extensions, Shell users, Shell models) throws Stop {
        for (Extensions.Source source : extensions.all()) {
            hooks.addAll(ToolHook.in(source, source.equals(extensions.user()) ? users : models));
        }
    }

    public Toolbox around(Toolbox tools) {
        return new Hooked(tools, hooks);
    }

    private record Hooked(Toolbox tools, List<ToolHook> hooks) implements ForwardingToolbox {
        @Override
        public Message.Result run(ToolCall call) throws Exception {
            StringBuilder feedback = new StringBuilder();
            for (ToolHook hook : covering(call, true)) {
                Command ran = hook.run(call, Optional.empty());
                if (!passed(ran)) { // A guard that crashes or hangs has not said yes.
                    throw new ToolException("Not run: the user's hook blocked it." + words(ran));
                }
                feedback.append(words(ran));
            }
            Message.Result result = tools.run(call);
            for (ToolHook hook : covering(call, false)) {
                feedback.append(words(hook.run(call, Optional.of(result))));
            }
            return result.withText(result.text() + feedback);
        }

        private List<ToolHook> covering(ToolCall call, boolean before) {
            return hooks.stream()
                    .filter(hook -> hook.before() == before && hook.covers(call.name()))
                    .toList();
        }
    }

    private static boolean passed(Command ran) {
        return ran.exitCode().equals(OptionalInt.of(0));
    }

    private static String words(Command ran) {
        String said = (passed(ran) ? ran.output() : ran.report()).strip();
        return said.isEmpty() ? "" : "\nA hook says: " + said;
    }
}

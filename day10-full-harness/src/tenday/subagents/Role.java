package tenday.subagents;

import java.util.List;
import java.util.stream.Stream;
import tenday.http.Endpoint;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Tool;
import tenday.permissions.Asker;
import tenday.permissions.Mode;
import tenday.permissions.Policy;

/** All that differs between a parent's loop and a child's. */
public record Role(Endpoint endpoint, Policy policy, Asker asker, Listener listener, List<Tool> extraTools) {

    public Role with(Task task) {
        return new Role(endpoint, policy.trusting(task.spec().name()), asker, listener, List.of(task));
    }

    public Role in(Mode mode) {
        return new Role(endpoint, policy.in(mode), asker, listener, extraTools);
    }

    public Role withModel(String model) {
        return new Role(endpoint.withModel(model), policy, asker, listener, extraTools);
    }

    /** A child gets no more than this role has: the same rules, the same person to ask, and no tool to delegate with. */
    Role child(String callId, String model, boolean readOnly, Listener observer) {
        String name = nameOf(callId);
        return new Role(
                endpoint.withModel(model),
                readOnly ? policy.in(Mode.READ_ONLY) : policy,
                asker.onBehalfOf(name),
                observer.andThen(event -> listener.on(new Event.Inner(callId, name, event))),
                List.of());
    }

    /** The end of the call's id: short enough for the margin, and the same whichever child starts first. */
    private static String nameOf(String callId) {
        String id = callId.substring(callId.lastIndexOf('_') + 1).replaceAll("[^A-Za-z0-9]", "");
        return "sub " + id.substring(Math.max(0, id.length() - 3));
    }

    public List<Tool> tools(List<Tool> shared, Tool... usual) {
        return Stream.of(List.of(usual), extraTools, shared)
                .flatMap(List::stream)
                .toList();
    }
}

package tenday.front;

import java.util.Optional;
import tenday.turns.Turns;
import tenday.undo.Undo;

/**
 * What the user's commands can reach.
 *
 * @param sandbox the backend's name, if there is one
 * @param unwalledByChoice whether the user turned the sandbox off, which --mode auto needs where there is none
 * @deprecated {@link tenday.agent.CodingAgent} has all of this.
 */
@Deprecated
public record Controls(Turns turns, Undo undo, int window, Optional<String> sandbox, boolean unwalledByChoice) {}

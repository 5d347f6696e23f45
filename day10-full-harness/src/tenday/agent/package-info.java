/** The whole agent as a library. Start at {@link tenday.agent.CodingAgent}. */
@NullMarked
package tenday.agent;

import org.jspecify.annotations.NullMarked;

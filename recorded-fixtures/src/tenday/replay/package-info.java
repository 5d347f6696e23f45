/** Serves a scenario's model replies through WireMock, and checks what the agent sends back. */
@NullMarked
package tenday.replay;

import org.jspecify.annotations.NullMarked;

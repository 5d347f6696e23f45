/** Which settings may add to the agent. */
@NullMarked
package tenday.trust;

import org.jspecify.annotations.NullMarked;

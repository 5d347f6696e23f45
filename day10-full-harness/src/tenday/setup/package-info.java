/** What happens before an agent's first step and after its last: demo or live, and in which folder. */
@NullMarked
package tenday.setup;

import org.jspecify.annotations.NullMarked;

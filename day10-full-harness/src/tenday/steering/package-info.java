/** Changing your mind while the agent works. */
@NullMarked
package tenday.steering;

import org.jspecify.annotations.NullMarked;

/** Handing part of a task to another run of the same loop. */
@NullMarked
package tenday.subagents;

import org.jspecify.annotations.NullMarked;

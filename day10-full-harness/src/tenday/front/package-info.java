/** The command line's way into the agent: its options, and the choice between one task and the prompt. */
@NullMarked
package tenday.front;

import org.jspecify.annotations.NullMarked;

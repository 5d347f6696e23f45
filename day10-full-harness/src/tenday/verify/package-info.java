/** Checking the model's "done" with a command. */
@NullMarked
package tenday.verify;

import org.jspecify.annotations.NullMarked;

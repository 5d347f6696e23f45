/** Keeping the conversation inside the model's context window. */
@NullMarked
package tenday.context;

import org.jspecify.annotations.NullMarked;

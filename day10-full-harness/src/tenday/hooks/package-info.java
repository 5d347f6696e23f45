/** The user's own commands around a tool call. */
@NullMarked
package tenday.hooks;

import org.jspecify.annotations.NullMarked;

/** What the user sees: progress on standard error, the answer on standard output. */
@NullMarked
package tenday.console;

import org.jspecify.annotations.NullMarked;

/** Reading what the user types, and printing above it. */
@NullMarked
package tenday.terminal;

import org.jspecify.annotations.NullMarked;

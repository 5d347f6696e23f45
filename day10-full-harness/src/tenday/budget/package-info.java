/** Limits on tokens, money and time. */
@NullMarked
package tenday.budget;

import org.jspecify.annotations.NullMarked;

/** A conversation of many turns. */
@NullMarked
package tenday.turns;

import org.jspecify.annotations.NullMarked;

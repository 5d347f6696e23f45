/** The loop, what it passes around, and the seams that everything else plugs into. */
@NullMarked
package tenday.loop;

import org.jspecify.annotations.NullMarked;

/** Takes back what a turn did to files. */
@NullMarked
package tenday.undo;

import org.jspecify.annotations.NullMarked;

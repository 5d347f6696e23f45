/** Takes back what the file tools did. */
@NullMarked
package tenday.undo;

import org.jspecify.annotations.NullMarked;

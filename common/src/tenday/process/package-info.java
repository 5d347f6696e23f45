/** Starting other programs, and the files and folders that they need. */
@NullMarked
package tenday.process;

import org.jspecify.annotations.NullMarked;

/** Reading a command line. */
@NullMarked
package tenday.options;

import org.jspecify.annotations.NullMarked;

/** Running a command so that it always ends, and reading its output in bounded memory. */
@NullMarked
package tenday.shell;

import org.jspecify.annotations.NullMarked;

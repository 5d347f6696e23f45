/** The days of the course, and their agents as programs. */
@NullMarked
package tenday.days;

import org.jspecify.annotations.NullMarked;

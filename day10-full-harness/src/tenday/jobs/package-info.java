/** Commands that take long: watching them, and running them in the background. */
@NullMarked
package tenday.jobs;

import org.jspecify.annotations.NullMarked;

/** Setting an agent a task, and grading what it leaves behind. */
@NullMarked
package tenday.exam;

import org.jspecify.annotations.NullMarked;

/** Grading a folder of submissions. */
@NullMarked
package tenday.classroom.grading;

import org.jspecify.annotations.NullMarked;

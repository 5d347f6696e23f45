/** The learner's own work, and its tests. */
@NullMarked
package tenday.classroom.exercises;

import org.jspecify.annotations.NullMarked;

/** The course for students, without its answers. */
@NullMarked
package tenday.classroom.handout;

import org.jspecify.annotations.NullMarked;

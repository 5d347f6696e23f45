/** A git tag for each lesson. */
@NullMarked
package tenday.classroom.tags;

import org.jspecify.annotations.NullMarked;

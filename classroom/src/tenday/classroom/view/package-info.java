/** A page that steps through a run. */
@NullMarked
package tenday.classroom.view;

import org.jspecify.annotations.NullMarked;

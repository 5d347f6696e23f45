/** Works on a checkout of the course. Days are run as processes, never imported. */
@NullMarked
package tenday.classroom;

import org.jspecify.annotations.NullMarked;

/** The course as a static site. */
@NullMarked
package tenday.classroom.site;

import org.jspecify.annotations.NullMarked;

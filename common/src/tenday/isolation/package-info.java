/** Putting one command inside a boundary that the operating system enforces. */
@NullMarked
package tenday.isolation;

import org.jspecify.annotations.NullMarked;

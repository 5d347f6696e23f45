/** Running commands inside walls that the operating system enforces. */
@NullMarked
package tenday.sandbox;

import org.jspecify.annotations.NullMarked;

/** What a run is given before its first step. */
@NullMarked
package tenday.setup;

import org.jspecify.annotations.NullMarked;

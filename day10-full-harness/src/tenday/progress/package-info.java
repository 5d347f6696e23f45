/** Noticing that a run is busy but getting nowhere. */
@NullMarked
package tenday.progress;

import org.jspecify.annotations.NullMarked;

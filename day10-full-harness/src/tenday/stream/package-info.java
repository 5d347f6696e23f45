/** Replies that arrive piece by piece. */
@NullMarked
package tenday.stream;

import org.jspecify.annotations.NullMarked;

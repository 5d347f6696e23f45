/** Failed calls, turned into short texts that say what to do next. */
@NullMarked
package tenday.errors;

import org.jspecify.annotations.NullMarked;

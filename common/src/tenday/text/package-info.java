/** Small helpers for text and JSON from outside. */
@NullMarked
package tenday.text;

import org.jspecify.annotations.NullMarked;

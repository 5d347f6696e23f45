/** Turns a live run into a fixture. */
@NullMarked
package tenday.recorder;

import org.jspecify.annotations.NullMarked;

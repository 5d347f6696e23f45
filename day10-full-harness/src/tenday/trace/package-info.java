/** A run, written down as it happens. docs/formats.md describes the file. */
@NullMarked
package tenday.trace;

import org.jspecify.annotations.NullMarked;

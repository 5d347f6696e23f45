/** The command line around a harness: options, progress, the trace and the result. */
@NullMarked
package tenday.cli;

import org.jspecify.annotations.NullMarked;

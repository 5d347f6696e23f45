/** What the benchmarks share. */
@NullMarked
package tenday.bench;

import org.jspecify.annotations.NullMarked;

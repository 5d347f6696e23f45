/** How a run ends: every ending has a name, a sentence and an exit code. */
@NullMarked
package tenday.run;

import org.jspecify.annotations.NullMarked;

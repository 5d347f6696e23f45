/** Long output, saved where the model can page through it. */
@NullMarked
package tenday.output;

import org.jspecify.annotations.NullMarked;

/** The commands of Eval.java. */
@NullMarked
package tenday.eval;

import org.jspecify.annotations.NullMarked;

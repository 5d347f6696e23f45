/** Starts a Java agent quickly, for runs against a model on this machine. */
@NullMarked
package tenday.quick;

import org.jspecify.annotations.NullMarked;

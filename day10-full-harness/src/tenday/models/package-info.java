/** Chooses how to talk to the model. */
@NullMarked
package tenday.models;

import org.jspecify.annotations.NullMarked;

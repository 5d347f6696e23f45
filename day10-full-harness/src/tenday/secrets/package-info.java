/** Masks secrets in the text that goes to the model, and keeps the masks out of files. */
@NullMarked
package tenday.secrets;

import org.jspecify.annotations.NullMarked;

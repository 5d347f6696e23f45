/** What the model is told, by how much it can take. */
@NullMarked
package tenday.profile;

import org.jspecify.annotations.NullMarked;

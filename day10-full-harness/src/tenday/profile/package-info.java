/** The help that a model gets, by its size. */
@NullMarked
package tenday.profile;

import org.jspecify.annotations.NullMarked;

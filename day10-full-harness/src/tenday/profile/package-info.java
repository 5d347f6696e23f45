/** Which tools a model is offered, by its size. */
@NullMarked
package tenday.profile;

import org.jspecify.annotations.NullMarked;

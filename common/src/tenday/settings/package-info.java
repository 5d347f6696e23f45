/** Which model to call, read from the environment and from .env files. */
@NullMarked
package tenday.settings;

import org.jspecify.annotations.NullMarked;

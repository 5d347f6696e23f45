/** One HTTP request to the model's server, and what can go wrong with it. */
@NullMarked
package tenday.http;

import org.jspecify.annotations.NullMarked;

/** OpenAI's Responses protocol. */
@NullMarked
package tenday.responses;

import org.jspecify.annotations.NullMarked;

/** The requests and replies of Chat Completions, as JSON. */
@NullMarked
package tenday.chat;

import org.jspecify.annotations.NullMarked;

/** The interactive prompt. */
@NullMarked
package tenday.chat;

import org.jspecify.annotations.NullMarked;

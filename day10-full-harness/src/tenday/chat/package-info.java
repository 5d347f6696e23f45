/** The prompt's earlier name, kept for programs that use it. */
@NullMarked
package tenday.chat;

import org.jspecify.annotations.NullMarked;

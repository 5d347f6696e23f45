/** Conversations that outlive the process. */
@NullMarked
package tenday.saved;

import org.jspecify.annotations.NullMarked;

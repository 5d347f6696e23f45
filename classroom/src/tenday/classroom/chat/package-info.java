/** Chat Completions, seen from the model's side. */
@NullMarked
package tenday.classroom.chat;

import org.jspecify.annotations.NullMarked;

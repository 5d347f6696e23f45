/** Where tasks come from: the command line, or a prompt. */
@NullMarked
package tenday.front;

import org.jspecify.annotations.NullMarked;

/** Anthropic's Messages protocol. */
@NullMarked
package tenday.anthropic;

import org.jspecify.annotations.NullMarked;

/** The Chat Completions protocol, which most providers and local servers speak. */
@NullMarked
package tenday.openai;

import org.jspecify.annotations.NullMarked;
